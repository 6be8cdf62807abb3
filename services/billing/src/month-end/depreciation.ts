import { assetValues, type AssetWriteDown, type Disposal, type LedgerAccount } from '@fairlead/contracts';
import { decimal, type Figure, toAmount } from '@fairlead/money';
import type { Call, Period } from '@fairlead/service-kit';
import { monthAround } from '../books/financial-year';
import { readPeriodLock } from '../books/period-lock';
import { debitAndCredit, type RestatedLine } from '../books/restate';
import { type ClosingMonth, sourceOfStep, type Workings } from './month-end.entity';

export async function askForWriteDowns(call: Call, { from, to }: Period, afterId?: string): Promise<AssetWriteDown[]> {
  const { items, next } = await call.ask(assetValues.writeDowns, { from, to, after: afterId });
  return next ? [...items, ...(await askForWriteDowns(call, { from, to }, next))] : items;
}

const OPEN_AND_NOT_RUN = `
  WITH run AS (SELECT month FROM month_ends WHERE depreciation IS NOT NULL)
  SELECT to_char(first_day, 'YYYY-MM') AS month
  FROM generate_series((SELECT CAST(min(month) || '-01' AS timestamp) FROM run), CAST($1 AS date) - 1, '1 month') AS first_day
  WHERE to_char(first_day, 'YYYY-MM') NOT IN (SELECT month FROM run)
    AND CAST(first_day + interval '1 month -1 day' AS date) > coalesce(CAST($2 AS date), '-infinity')
  ORDER BY 1`;

/** Open months between the first run and this month that had something to depreciate, or may have had. */
export async function monthsSkippedBefore(call: Call, { from }: Period): Promise<string[]> {
  const { lockedThrough } = await readPeriodLock(call);
  const skipped: string[] = [];
  for (const { month } of await call.db.query<{ month: string }[]>(OPEN_AND_NOT_RUN, [from, lockedThrough])) {
    const found = await call.ask(assetValues.writeDowns, monthAround(month)).catch(() => undefined);
    if (found?.items.length !== 0 || found.next) skipped.push(month);
  }
  return skipped;
}

export function disposalsAmong(
  all: readonly AssetWriteDown[],
  proceeds: Record<string, string>,
  currency: string,
): Disposal[] {
  return all.flatMap(({ id, code, name, retiredOn, after: bookValue }) => {
    if (!retiredOn) return [];
    const got = toAmount(proceeds[id] ?? '0', currency);
    const gain = toAmount(decimal(got).minus(bookValue), currency);
    return { assetId: id, name: `${code} ${name}`, retiredOn, bookValue, proceeds: got, gain };
  });
}

/** A month takes what the register's book values fall by in it, so the two always agree, and no month depends on another. */
export function depreciationOf(
  all: readonly AssetWriteDown[],
  proceeds: Record<string, string>,
  month: ClosingMonth,
): Workings {
  const lines = all.flatMap((asset) => {
    const { id: assetId, name: assetName, divisionId, vesselAssetId, cost, retiredOn } = asset;
    const heading = {
      ...{ documentId: assetId, documentNumber: asset.code, documentKey: `asset/${assetId}` as const },
      ...{ assetId, assetName, divisionId, vesselAssetId },
      sourceId: sourceOfStep('depreciation', month),
      date: retiredOn ?? month.to,
    };
    const charge = debitAndCredit(
      { ...heading, kind: 'depreciation', description: 'Depreciation' },
      decimal(asset.before).minus(asset.after),
      { account: 'depreciation' },
      { account: 'accumulated-depreciation' },
    );
    if (!retiredOn) return charge;

    const move = (amount: Figure, debit: LedgerAccount, credit: LedgerAccount): RestatedLine[] =>
      debitAndCredit(
        { ...heading, kind: 'disposal', description: 'Disposal' },
        amount,
        { account: debit },
        { account: credit },
      );
    return [
      ...move(decimal(cost).minus(asset.after), 'accumulated-depreciation', 'fixed-assets'),
      ...move(asset.after, 'disposals', 'fixed-assets'),
      ...move(proceeds[assetId] ?? '0', 'disposal-proceeds', 'disposals'),
      ...charge,
    ];
  });
  return { lines, count: all.length };
}
