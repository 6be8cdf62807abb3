import type { DraftChanges } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { type Call, conflict, type Context } from '@fairlead/service-kit';
import { earliest } from '../books/days';
import { ContractEntity } from '../contracts/contract.entity';
import { catchUpOnHarbourJobs } from '../harbour/harbour-charge.entity';
import {
  askForDisputes,
  askWhichAreUnsigned,
  chargesOn,
  repriceShares,
  type Unsigned,
} from '../harbour/share-invoices';
import type { InvoiceEntity, InvoiceLineEntity } from '../invoices/invoice.entity';
import type { Billed, Earning, Priced } from '../pricing/earning';
import { chargeOf, priceRecurring } from '../pricing/price-charges';
import { logSource } from '../pricing/price-logs';
import { billedBy, billedOf } from './billed-sources';
import { earnedLines, type InvoiceTerms } from './earned-invoice';
import { askForWork, priceWork, type Work } from './unbilled-work';

// A draft is judged by pricing what it holds once more. Work that has come in beside it is left for the next invoice.

export interface CurrentTerms {
  today: string;
  /** Null for a draft that other services have no part in. */
  work: Work | null;
  /** For a draft of harbour jobs. */
  unsigned?: Unsigned;
  disputes?: string[];
}

export async function askForCurrentTerms(call: Call, draft: InvoiceEntity, today: string): Promise<CurrentTerms> {
  const { id, status, contractId, basis } = draft;
  if (status === 'draft' && draft.billsHarbourJobs) {
    await catchUpOnHarbourJobs(call);
    const charges = await chargesOn(call, draft);
    const unsigned = await askWhichAreUnsigned(call, charges);
    const billable = charges.filter((charge) => !unsigned.has(charge.id));
    return { today, work: null, unsigned, disputes: await askForDisputes(call, billable) };
  }
  if (status !== 'draft' || !contractId || !basis) return { today, work: null };
  const work = await askForWork(call, contractId, {}, id);
  // Neither the days nor the exchange rates that have come since are a change.
  const hires = work.hires.map((hire) => ({ ...hire, offHireOn: earliest(basis.through, hire.offHireOn) }));
  return { today, work: { ...work, hires, exchangeRate: basis.exchangeRate ?? work.exchangeRate } };
}

/** A period's days may have passed to another rate of the same charge. */
async function repriceRecurring(
  context: Context,
  contract: ContractEntity,
  draft: InvoiceEntity,
  held: Billed,
  today: string,
): Promise<Earning[]> {
  const { rates } = contract;
  const charges = new Map(rates.map((rate) => [rate.id, chargeOf(rate)]));
  const isHeld = ({ source, span }: Earning): boolean =>
    [...held].some(
      ([rateId, spans]) =>
        charges.get(rateId) === charges.get(source) &&
        spans.some(({ from, to }) => span && from <= span.to && span.from <= to),
    );
  const billed = await billedOf(context, [...charges.keys()], draft.id);
  return priceRecurring(contract, billed, today)
    .filter(isHeld)
    .sort((a, b) => a.date.localeCompare(b.date));
}

/** What a draft's own hire, logs, costs and charges earn now. */
async function repriceOnContract(
  context: Context,
  contract: ContractEntity,
  draft: InvoiceEntity,
  { work, today }: CurrentTerms,
): Promise<Priced> {
  const held = await billedBy(context, draft);
  if (!work || !draft.basis)
    return { earnings: await repriceRecurring(context, contract, draft, held, today), gaps: [] };

  const { earnings, costs } = await priceWork(context, contract, work, draft.basis);
  const ownLogs = work.logs.filter((log) => held.has(logSource(log)));
  const { gaps } = await priceWork(context, contract, { ...work, logs: ownLogs }, draft.basis);
  return { earnings: [...earnings, ...costs].filter(({ source }) => held.has(source)), gaps };
}

export async function reprice(
  context: Context,
  draft: InvoiceEntity,
  present: CurrentTerms,
): Promise<Priced & { terms: InvoiceTerms }> {
  if (draft.billsHarbourJobs)
    return repriceShares(context, draft, present.unsigned ?? new Map(), present.disputes ?? []);
  const contract = await context.get(ContractEntity, draft.contractId ?? '');
  return { ...(await repriceOnContract(context, contract, draft, present)), terms: contract };
}

function gistOf({ description, quantity, unit, unitPrice, taxRate }: InvoiceLineEntity): string {
  return JSON.stringify([description, plain(quantity), unit, plain(unitPrice), plain(taxRate)]);
}

/** The lines that have no twin among the others. */
function without(lines: InvoiceLineEntity[], others: InvoiceLineEntity[]): InvoiceLineEntity[] {
  const twins = others.map(gistOf);
  return lines.filter((line) => {
    const at = twins.indexOf(gistOf(line));
    if (at >= 0) twins.splice(at, 1);
    return at < 0;
  });
}

export async function changesTo(context: Context, draft: InvoiceEntity, present: CurrentTerms): Promise<DraftChanges> {
  if (draft.status !== 'draft' || draft.origin === 'hand') return { was: [], now: [], gaps: [], nothingLeft: false };
  const { earnings, gaps, terms } = await reprice(context, draft, present);
  const [held, { lines }] = [draft.lines.filter(({ charge }) => charge), earnedLines(terms, earnings)];
  const nothingLeft = lines.length === 0 && held.length === draft.lines.length;
  return { was: without(held, lines), now: without(lines, held), gaps, nothingLeft };
}

export async function assertUpToDate(context: Context, draft: InvoiceEntity, present: CurrentTerms): Promise<void> {
  const { was, now, nothingLeft } = await changesTo(context, draft, present);
  const [changed] = [...was, ...now];
  if (!changed) return;
  const remedy = nothingLeft ? 'Nothing is left to bill, so void it.' : 'Refresh it first.';
  throw conflict('draft-out-of-date', `What this draft bills has changed (${changed.description}). ${remedy}`);
}
