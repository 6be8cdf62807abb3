import type { DateRange } from '@fairlead/contracts';
import { refused } from '@fairlead/service-kit';
import { DateTime, type DurationLike } from 'luxon';

export interface Period {
  from: string;
  to: string;
}

export const FOR_EVER = '9999-12-31';

export function dayOf(date: string): DateTime {
  return DateTime.fromISO(date, { zone: 'utc' });
}

/** A month that lacks the day gives its last. */
export function after(date: string, duration: DurationLike): string {
  return DateTime.min(dayOf(date).plus(duration), dayOf(FOR_EVER)).toFormat('yyyy-MM-dd');
}

export function daysBetween(from: string, to: string): number {
  return dayOf(to).diff(dayOf(from), 'days').days;
}

export function dateAt(instant: string, timeZone: string): string {
  return DateTime.fromISO(instant, { zone: timeZone }).toFormat('yyyy-MM-dd');
}

export function laterOf(a: string, b: string): string {
  return a > b ? a : b;
}

export function earlierOf(a: string, b: string): string {
  return a < b ? a : b;
}

export function assertInOrder({ from, to }: Period, field: string): Period {
  if (to < from) throw refused('ends-before-start', `${to} is before ${from}. Give that day or a later one.`, field);
  return { from, to };
}

/** The days asked for. Left out, they start today and run on for so many days. */
export function daysAhead({ from, to }: DateRange, today: string, days: number): Period {
  const start = from ?? earlierOf(today, to ?? today);
  return assertInOrder({ from: start, to: to ?? after(start, { days }) }, 'to');
}
