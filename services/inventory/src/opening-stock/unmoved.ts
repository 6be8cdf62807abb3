import { refused, type UnitOfWork } from '@fairlead/service-kit';
import type { Ledger } from '../ledger/ledger';
import { keyOf, type Place } from '../ledger/placed-record.entity';

/** The places that a piece of work has opened. An item's lots are several lines, and may span an import's batches. */
const opened = new WeakMap<UnitOfWork, Set<string>>();

export function assertUnmoved(work: UnitOfWork, ledger: Ledger, place: Place, field: string): void {
  const own = opened.get(work) ?? new Set<string>();
  const bin = ledger.binAt(place);
  if (bin.balance.lastMovedOn !== null && !own.has(keyOf(place))) {
    const { itemCode, warehouseName } = bin.place;
    const detail = `${itemCode} has already moved in ${warehouseName}, so it can't be given opening stock there.`;
    throw refused('already-moved', `${detail} Leave it out, and post an adjustment if it is wrong.`, field);
  }
  opened.set(work, own.add(keyOf(place)));
}
