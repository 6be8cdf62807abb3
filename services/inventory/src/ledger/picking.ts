import type { LotPart } from '@fairlead/contracts';
import { decimal, type Decimal } from '@fairlead/money';
import { hasExpired, totalOf, without } from './lot-parts';

/** A reservation. What it does not hold by lot, it holds of whichever lots are good. */
export interface Hold {
  quantity: string;
  lots: LotPart[];
}

/** One item in one warehouse, as someone who would take from it finds it. */
export interface StockOnShelf {
  onHand: string;
  /** Null for an item that is not tracked. */
  lots: LotPart[] | null;
  heldByOthers: readonly Hold[];
  /** What the taker holds already. */
  own?: Hold;
}

export interface Availability {
  /** All that others don't hold. */
  free: Decimal;
  /** As much of it as can be put to use. */
  usable: Decimal;
  /** The lots, less what others hold of them by name. */
  lots: LotPart[];
}

export function availableOn({ onHand, lots, heldByOthers, own }: StockOnShelf, date: string): Availability {
  const free = decimal(onHand).minus(totalOf(heldByOthers));
  if (!lots) return { free, usable: free, lots: [] };

  const heldByName = heldByOthers.flatMap((hold) => hold.lots);
  const left = without(lots, heldByName);
  const good = totalOf(left.filter((lot) => !hasExpired(lot, date)));
  const promised = totalOf(heldByOthers).minus(totalOf(heldByName));
  // When lots expire under several holders, each may still take its own while good stock lasts.
  const atLeast = good.clamp(0, own?.quantity ?? '0');
  return { free, usable: good.minus(promised).clamp(atLeast, good), lots: left };
}
