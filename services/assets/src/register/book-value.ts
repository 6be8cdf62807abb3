import { decimal, toAmount } from '@fairlead/money';
import { dayOf } from '@fairlead/service-kit';

export interface Purchase {
  purchasedOn: string | null;
  purchaseCost: string | null;
  residualValue: string | null;
  usefulLifeYears: string | null;
}

/** Straight-line, by whole months. Without a date and a life to write it down over, there is no book value. */
export function bookValue(purchase: Purchase, on: string, currency: string): string | null {
  const { purchasedOn, purchaseCost, residualValue, usefulLifeYears } = purchase;
  if (purchasedOn === null || purchaseCost === null || usefulLifeYears === null) return null;

  const months = Math.max(0, Math.floor(dayOf(on).diff(dayOf(purchasedOn), 'months').months));
  const used = decimal(String(months)).dividedBy(decimal(usefulLifeYears).times(12)).clampedTo(0, 1);
  const writtenOff = decimal(purchaseCost)
    .minus(residualValue ?? '0')
    .times(used);
  return toAmount(decimal(purchaseCost).minus(writtenOff), currency);
}
