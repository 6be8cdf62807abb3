import { type Decimal, decimal, roundedToAddUp, sum, toAmount } from '@fairlead/money';
import { after, type Period } from '@fairlead/service-kit';
import { earliest, lengthOf } from '../books/days';

/** A longer policy is one line for all of its days, so that no date can make the journal grow without bound. */
export const MAX_MONTHLY_DAYS = 5 * 366;

/** By insured value. An asset whose value is not known takes an even share, and the others split the rest. */
export function splitPremium(premium: string, values: readonly (string | null)[], currency: string): string[] {
  const known = values.filter((value) => value !== null);
  const even = decimal(premium).dividedBy(values.length);
  const shares = values.map((value) => (value ? even.times(known.length).times(value).dividedBy(sum(known)) : even));
  return roundedToAddUp(shares, premium, currency);
}

/** Each calendar month's part, by its days. The parts add up to the amount. */
export function overMonths(amount: string, period: Period, currency: string): (Period & { amount: Decimal })[] {
  const days = lengthOf(period);
  if (days > MAX_MONTHLY_DAYS) return [{ ...period, amount: decimal(amount) }];
  const months = [];
  let spread = '0';
  for (let from = period.from, gone = 0; gone < days; from = after(period.from, { days: gone })) {
    const to = earliest(after(`${from.slice(0, 8)}01`, { months: 1, days: -1 }), period.to);
    gone += lengthOf({ from, to });
    const soFar = toAmount(decimal(amount).times(gone).dividedBy(days), currency);
    months.push({ from, to, amount: decimal(soFar).minus(spread) });
    spread = soFar;
  }
  return months;
}
