import { type LogStatus, printedDay } from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import type { UnitOfWork } from '@fairlead/service-kit';
import type { PeriodLock } from '../books/period-lock';
import { debitAndCredit, restate, type RestatedLine } from '../books/restate';
import { aboardAfter, type FuelAboard, type FuelDay } from './moving-average';

/** A job's part of a day's burn, by its minutes. Only an approved log has any. */
export interface FuelShare {
  jobId: string;
  litres: string;
}

interface CopiedLog
  extends Record<'id' | 'assetId' | 'assetName' | 'date', string>, Record<keyof FuelAboard, string | null> {
  divisionId: string | null;
  vesselAssetId: string | null;
  status: LogStatus;
  fuel: FuelDay | null;
  shares: FuelShare[];
}

export type ChangedLog = Pick<CopiedLog, 'id' | 'assetId' | 'date'>;

/** What was billed for a receipt takes the place of the price on its log, for as many litres as were billed. */
const LOGS = `
  SELECT id, asset_id AS "assetId", asset_name AS "assetName", date, division_id AS "divisionId",
         vessel_asset_id AS "vesselAssetId", status, shares, closing, price,
         fuel || coalesce((
           SELECT jsonb_build_object('price', CAST(round((amount + unbilled * unbilled_at) / received, 14) AS text))
           FROM (SELECT sum(amount) AS amount, sum(litres) AS litres FROM bill_matches WHERE record_id = log.id) AS billed,
             CAST(fuel ->> 'received' AS numeric) AS received, greatest(received - litres, 0) AS unbilled,
             coalesce(CAST(fuel ->> 'price' AS numeric), amount / litres) AS unbilled_at
           WHERE amount IS NOT NULL AND received > 0
         ), '{}') AS fuel
  FROM copied_logs AS log WHERE asset_id = $1`;

/** Logs and bills take turns, so that each sees those before it. */
export function lockFuel(work: UnitOfWork): Promise<void> {
  return work.lockName('fuel');
}

function linesOf(log: CopiedLog, currency: string): RestatedLine[] {
  const { id, date, assetId, assetName, divisionId, vesselAssetId, fuel, price } = log;
  if (!fuel || !price || log.status === 'draft') return [];
  const document = {
    documentId: id,
    documentNumber: `${assetName}, ${printedDay(date)}`,
    documentKey: `job-log/${id}` as const,
  };
  const heading = { ...document, sourceId: id, kind: 'fuel', date, divisionId, vesselAssetId };
  const burn = {
    account: 'fuel',
    costKind: 'fuel',
    costId: id,
    assetId,
    assetName,
    description: 'Fuel burnt',
  } as const;

  // Each takes what the running total rounds to, so the parts add up to the day's cost.
  const costOf = (shares: readonly FuelShare[]): string =>
    toAmount(sum(shares.map(({ litres }) => litres)).times(price), currency);
  const ofJobs = log.shares.map(({ jobId }, at) => ({
    jobId,
    cost: decimal(costOf(log.shares.slice(0, at + 1))).minus(costOf(log.shares.slice(0, at))),
  }));
  const rest = decimal(toAmount(decimal(fuel.burnt).times(price), currency)).minus(costOf(log.shares));
  return [...ofJobs, { jobId: null, cost: rest }].flatMap(({ jobId, cost }) =>
    debitAndCredit(heading, cost, { ...burn, jobId }, { account: 'costs-allocated' }),
  );
}

/** Costs the logs that have changed, all of one asset, and each later one whose price moves with them. */
export async function restateFuel(
  work: UnitOfWork,
  lock: PeriodLock,
  currency: string,
  changed: readonly ChangedLog[],
): Promise<void> {
  const since = [changed[0]?.assetId, changed.map(({ date }) => date).sort()[0]];
  const changedIds = new Set(changed.map(({ id }) => id));
  let [aboard] = await work.db.query<(FuelAboard | undefined)[]>(
    `${LOGS} AND date < $2 AND fuel IS NOT NULL ORDER BY date DESC LIMIT 1`,
    since,
  );

  const moved: CopiedLog[] = [];
  const repriced: CopiedLog[] = [];
  for (const log of await work.db.query<CopiedLog[]>(`${LOGS} AND date >= $2 ORDER BY date`, since)) {
    if (log.fuel) aboard = aboardAfter(aboard, log.fuel);
    const { closing = null, price = null } = (log.fuel && aboard) ?? {};
    if (closing !== log.closing || price !== log.price) moved.push({ ...log, closing, price });
    if (price !== log.price || changedIds.has(log.id)) repriced.push({ ...log, closing, price });
  }

  await work.db.query(
    `UPDATE copied_logs AS log SET (closing, price) = (moved.closing, moved.price)
     FROM json_to_recordset($1) AS moved (id uuid, closing numeric, price numeric) WHERE log.id = moved.id`,
    [JSON.stringify(moved.map(({ id, closing, price }) => ({ id, closing, price })))],
  );
  await restate(
    work,
    lock,
    repriced.map(({ id }) => id),
    repriced.flatMap((log) => linesOf(log, currency)),
  );
}
