import type { Context, Period, UnitOfWork } from '@fairlead/service-kit';
import type { Billed, Earning } from '../pricing/earning';

// What invoices bill, unless it was voided or taken back. It changes under the contract's lock, and a constraint backs that.

async function billedWhere({ db }: Context, condition: string, parameters: unknown[]): Promise<Billed> {
  const rows = await db.query<{ source: string; spans: Period[] | null }[]>(
    `SELECT source, json_agg(json_build_object('from', first_day, 'to', last_day)) FILTER (WHERE first_day IS NOT NULL) AS spans
     FROM billed_sources WHERE ${condition} GROUP BY source`,
    parameters,
  );
  return new Map(rows.map(({ source, spans }) => [source, spans ?? []]));
}

/** `draftId` is a draft that is being worked out again, and so has billed nothing. */
export function billedOf(context: Context, sources: readonly string[], draftId?: string): Promise<Billed> {
  return billedWhere(context, 'source = ANY($1) AND invoice_id IS DISTINCT FROM $2', [sources, draftId]);
}

/** What was in the books by a day. A draft, or an invoice of a later day, had billed nothing yet. */
export function billedThrough(context: Context, sources: readonly string[], day: string): Promise<Billed> {
  const isIssued = `EXISTS (SELECT FROM invoices WHERE id = invoice_id AND (status <> 'draft' AND date <= $2 OR status = 'credited'))`;
  return billedWhere(context, `source = ANY($1) AND ${isIssued}`, [sources, day]);
}

export function billedBy(context: Context, invoice: { id: string }): Promise<Billed> {
  return billedWhere(context, 'invoice_id = $1', [invoice.id]);
}

export async function allowanceUsedOn(
  { db }: Context,
  contractId: string,
  keys: readonly string[],
  draftId?: string,
): Promise<Map<string, number>> {
  const rows = await db.query<{ allowance: string; minutes: number }[]>(
    `SELECT allowance, sum(allowance_minutes)::integer AS minutes FROM billed_sources
     WHERE contract_id = $1 AND allowance = ANY($2) AND invoice_id IS DISTINCT FROM $3 GROUP BY allowance`,
    [contractId, keys, draftId],
  );
  return new Map(rows.map(({ allowance, minutes }) => [allowance, minutes]));
}

export async function markBilled(
  { db }: UnitOfWork,
  invoice: { id: string; contractId: string | null; lines: readonly { id: string; charge: string | null }[] },
  earnings: readonly Earning[],
): Promise<void> {
  // Each cost has one line, in the same order.
  const lineIds = invoice.lines.filter(({ charge }) => charge === 'recharge').map(({ id }) => id);
  const rows = earnings.map(({ source, span, allowance, cost, jobId }) => ({
    invoice_id: invoice.id,
    contract_id: invoice.contractId,
    source,
    first_day: span?.from,
    last_day: span?.to,
    allowance: allowance?.key,
    allowance_minutes: allowance?.minutes,
    ...(cost && {
      cost_id: cost.id,
      job_id: jobId,
      line_id: lineIds.shift(),
      turn: cost.turn,
      cost: cost.amount,
      cost_in_all: cost.total,
    }),
  }));
  await db.query('INSERT INTO billed_sources SELECT * FROM json_populate_recordset(NULL::billed_sources, $1)', [
    JSON.stringify(rows),
  ]);
}

/** All of its sources, unless some are named. */
export async function markUnbilled({ db }: UnitOfWork, invoice: { id: string }, sources?: string[]): Promise<void> {
  await db.query('DELETE FROM billed_sources WHERE invoice_id = $1 AND coalesce(source = ANY($2), true)', [
    invoice.id,
    sources,
  ]);
}
