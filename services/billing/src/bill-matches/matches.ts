import { decimal, minorUnitOf, roundedToAddUp, sum } from '@fairlead/money';
import type { UnitOfWork } from '@fairlead/service-kit';
import { v5 as derivedId } from 'uuid';
import type { PeriodLock } from '../books/period-lock';
import { debitAndCredit, restate, type RestatedLine } from '../books/restate';
import { followSpreads } from '../vendor-bills/spreading';
import { MATCH_ENTRY } from './charges';

// Fuel counts as it is burnt, and a premium day by day. A bill for either sets that cost, and is no cost beside it.

/** A charge that pays for the fuel received on a log, or for a policy. */
export interface Match {
  costId: string;
  assetId: string | null;
  /** The log or the policy. */
  recordId: string;
  /** Of the fuel that it pays for. */
  litres?: string | null;
  billed: string;
  /** Less credit notes. */
  amount: string;
}

export interface Ledger {
  work: UnitOfWork;
  lock: PeriodLock;
  currency: string;
}

type MatchKind = 'fuel' | 'premium';

const PLACE = {
  costId: 'cost_id',
  costKind: 'cost_kind',
  accountId: 'account_id',
  date: 'date',
  documentId: 'document_id',
  documentNumber: 'document_number',
  documentKey: 'document_key',
  description: 'description',
  divisionId: 'division_id',
  vesselAssetId: 'vessel_asset_id',
  assetId: 'asset_id',
  assetName: 'asset_name',
  jobId: 'job_id',
  partyId: 'party_id',
  partyName: 'party_name',
};
const PLACE_FIELDS = Object.entries(PLACE).map(([field, column]) => `${column} AS "${field}"`);

const BOOKED = `
  SELECT ${PLACE_FIELDS.join()}, sum(amount) AS amount FROM postings
  WHERE cost_id = ANY($1) AND cost_kind IN ('direct', 'services') AND kind <> '${MATCH_ENTRY}'
  GROUP BY ${Object.values(PLACE).join()} HAVING sum(amount) <> 0 ORDER BY min(id)`;

/** Takes the matched part off each line of a cost, on that line's own day. */
function linesOf(
  sourceId: string,
  booked: readonly RestatedLine[],
  matches: readonly Match[],
  currency: string,
): RestatedLine[] {
  const total = sum(booked.map(({ amount }) => amount));
  const matched = sum(matches.map(({ amount }) => amount));
  if (matched.isZero() || total.isZero()) return [];

  // A bill in another currency is rounded as a whole, and its charges one by one.
  const rounding = decimal('10').pow(-minorUnitOf(currency)).times(matches.length);
  const taken = total.minus(matched).abs().lte(rounding) ? total : matched;
  const parts = roundedToAddUp(
    booked.map(({ amount }) => taken.times(amount).dividedBy(total)),
    taken,
    currency,
  );
  return booked.flatMap(({ costId, costKind, accountId, assetId, assetName, jobId, description, ...heading }, at) =>
    debitAndCredit(
      { ...heading, sourceId, kind: MATCH_ENTRY },
      parts[at] ?? '0',
      { account: 'costs-allocated' },
      { account: 'expenses', accountId, costId, costKind, assetId, assetName, jobId, description },
    ),
  );
}

function groupedBy<Row>(rows: readonly Row[], keyOf: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.set(keyOf(row), [...(groups.get(keyOf(row)) ?? []), row]);
  return groups;
}

async function restateCosts(ledger: Ledger, kind: MatchKind, costIds: string[]): Promise<void> {
  const { work, lock, currency } = ledger;
  const booked = groupedBy(await work.db.query<RestatedLine[]>(BOOKED, [costIds]), ({ costId }) => costId ?? '');
  const matches = groupedBy(await matchesWhere(work, kind, 'cost_id', costIds), ({ costId }) => costId);
  const sourceOf = (costId: string): string => derivedId(`${kind} ${costId}`, derivedId.URL);
  const lines = costIds.flatMap((id) => linesOf(sourceOf(id), booked.get(id) ?? [], matches.get(id) ?? [], currency));
  await restate(work, lock, costIds.map(sourceOf), lines);
  await followSpreads(ledger, costIds);
}

type Column = 'cost_id' | 'asset_id' | 'record_id';

export function matchesWhere(
  { db }: UnitOfWork,
  kind: MatchKind,
  column: Column,
  ids: readonly string[],
): Promise<Match[]> {
  return db.query(
    `SELECT cost_id AS "costId", asset_id AS "assetId", record_id AS "recordId", litres, billed, amount
     FROM bill_matches WHERE kind = $1 AND ${column} = ANY($2)`,
    [kind, ids],
  );
}

interface Rematch {
  kind: MatchKind;
  /** Which of the stored matches these replace. */
  among: [Column, readonly string[]];
  matches: readonly Match[];
  /** The costs whose own lines have changed. */
  changedCostIds: readonly string[];
}

/** Stores the matches, and brings the journal in line. It answers with the logs or policies whose cost has changed. */
export async function replaceMatches(
  ledger: Ledger,
  { kind, among, matches, changedCostIds }: Rematch,
): Promise<string[]> {
  const { work } = ledger;
  const [column, ids] = among;
  const before = await matchesWhere(work, kind, column, ids);
  const gistOf = (match: Match): string =>
    [
      match.costId,
      match.assetId,
      match.recordId,
      Number(match.litres ?? 0),
      Number(match.billed),
      Number(match.amount),
    ].join();
  const [was, now] = [groupedBy(before, gistOf), groupedBy(matches, gistOf)];
  const changed = [...before, ...matches].filter(
    (match) =>
      changedCostIds.includes(match.costId) || was.get(gistOf(match))?.length !== now.get(gistOf(match))?.length,
  );
  if (changed.length === 0) return [];

  await work.db.query(`DELETE FROM bill_matches WHERE kind = $1 AND ${column} = ANY($2)`, [kind, ids]);
  await work.db.query(
    `INSERT INTO bill_matches (kind, cost_id, asset_id, record_id, litres, billed, amount)
     SELECT $1, * FROM json_to_recordset($2) AS given ("costId" uuid, "assetId" uuid, "recordId" uuid, litres numeric, billed numeric, amount numeric)`,
    [kind, JSON.stringify(matches)],
  );
  await restateCosts(ledger, kind, [...new Set(changed.map(({ costId }) => costId))]);
  return [...new Set(changed.map(({ recordId }) => recordId))];
}
