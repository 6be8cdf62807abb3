import { decimal, plain, toAmount, toPrice } from '@fairlead/money';

export interface Holding {
  onHand: string;
  value: string;
}

export interface Change {
  /** Both are negative for stock that leaves. */
  quantity: string;
  value: string;
}

/**
 * What it costs to take out a quantity that is on hand. The share is taken of the value, not from a rounded rate,
 * so the last unit out takes all that remains.
 */
export function costOfTaking({ onHand, value }: Holding, quantity: string, currency: string): string {
  return toAmount(decimal(value).times(quantity).dividedBy(onHand), currency);
}

export function after({ onHand, value }: Holding, change: Change, currency: string): Holding {
  return {
    onHand: plain(decimal(onHand).plus(change.quantity)),
    value: toAmount(decimal(value).plus(change.value), currency),
  };
}

export function averageCost({ onHand, value }: Holding, currency: string): string | null {
  return decimal(onHand).isZero() ? null : toPrice(decimal(value).dividedBy(onHand), currency);
}

/** A movement never takes effect before the one that came before it, so history is never recomputed. */
export function effectiveDate(given: string, lastMovedOn: string | null): string {
  return lastMovedOn !== null && lastMovedOn > given ? lastMovedOn : given;
}
