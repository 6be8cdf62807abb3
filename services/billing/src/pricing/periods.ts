import type { RatePeriod } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import { daysBetween, after, type Period } from '@fairlead/service-kit';
import { earliest, latest, lengthOf } from '../books/days';
import { spanInWords } from './earning';

const LONGEST: Record<RatePeriod, number> = { day: 1, week: 7, month: 31, quarter: 92, year: 366 };

/** The days of one period that are to be billed. */
export interface PeriodPart {
  period: Period;
  span: Period;
}

/** Each period counts from the anchor and not from the one before, so 31 January is followed by 28 February and 31 March. */
export function partsOf(span: Period, anchor: string, per: RatePeriod): PeriodPart[] {
  const startOf = (count: number): string => after(anchor, { [per]: count });
  let count = Math.floor(daysBetween(anchor, span.from) / LONGEST[per]);
  while (startOf(count) > span.from) count -= 1;

  const parts: PeriodPart[] = [];
  for (; startOf(count) <= span.to; count += 1) {
    const period = { from: startOf(count), to: after(startOf(count + 1), { days: -1 }) };
    if (period.to < span.from) continue;
    parts.push({ period, span: { from: latest(period.from, span.from), to: earliest(period.to, span.to) } });
  }
  return parts;
}

/** By days. It is the running sum that is rounded, so a period billed in parts comes to its price exactly. */
export function prorated(price: string, { period, span }: PeriodPart, currency: string): string {
  const earnedAfter = (days: number): string =>
    toAmount(decimal(price).times(days).dividedBy(lengthOf(period)), currency);
  const before = daysBetween(period.from, span.from);
  return toAmount(decimal(earnedAfter(before + lengthOf(span))).minus(earnedAfter(before)), currency);
}

export function partInWords({ period, span }: PeriodPart): string {
  const [days, all] = [lengthOf(span), lengthOf(period)];
  return days === all ? spanInWords(span) : `${spanInWords(span)} (${days} of ${all} days)`;
}
