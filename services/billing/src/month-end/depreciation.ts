import { assetValues, type AssetWriteDown, type Disposal, type LedgerAccount } from '@fairlead/contracts';
import { decimal, type Figure, toAmount } from '@fairlead/money';
import type { Call, Period } from '@fairlead/service-kit';
import { debitAndCredit, type RestatedLine } from '../books/restate';
import { type ClosingMonth, sourceOfStep, type Workings } from './month-end.entity';

export async function askForWriteDowns(call: Call, { from, to }: Period, afterId?: string): Promise<AssetWriteDown[]> {
  const { items, next } = await call.ask(assetValues.writeDowns, { from, to, after: afterId });
  return next ? [...items, ...(await askForWriteDowns(call, { from, to }, next))] : items;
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
