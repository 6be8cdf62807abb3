import type { DateRange } from '@fairlead/contracts';
import { DateTime, type DurationLikeObject } from 'luxon';
import { refused } from './problem';

export interface Period {
  from: string;
  to: string;
}

export const FOR_EVER = '9999-12-31';
const MOST_DAYS_LISTED = 36_525;
const DAY_MS = 86_400_000;

export function dayOf(date: string): DateTime {
  return DateTime.fromISO(date, { zone: 'utc' });
}

/** Days are counted without Luxon, which was half the time of checking a fleet. A plain date parses as UTC. */
function daysAfter(date: string, days: number): string {
  return new Date(Math.min(Date.parse(date) + days * DAY_MS, Date.parse(FOR_EVER))).toISOString().slice(0, 10);
}

/** A month that lacks the day gives its last. */
export function after(date: string, duration: DurationLikeObject): string {
  const { days, ...longer } = duration;
  if (days !== undefined && Object.keys(longer).length === 0) return daysAfter(date, days);
  return DateTime.min(dayOf(date).plus(duration), dayOf(FOR_EVER)).toFormat('yyyy-MM-dd');
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function dateAt(instant: string, timeZone: string): string {
  return DateTime.fromISO(instant, { zone: timeZone }).toFormat('yyyy-MM-dd');
}

/** An instant as it is stored, whatever offset it came with. */
export function inUtc(instant: string): string {
  return new Date(instant).toISOString();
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

/** The days of a range that none of the periods holds. Both ends of each are included. */
export function gapsIn(periods: readonly Period[], range: Period): Period[] {
  const gaps: Period[] = [];
  let from = range.from;
  for (const period of periods.toSorted((a, b) => a.from.localeCompare(b.from))) {
    if (period.to < from || period.from > range.to) continue;
    if (period.from > from) gaps.push({ from, to: after(period.from, { days: -1 }) });
    if (period.to >= range.to) return gaps;
    from = after(period.to, { days: 1 });
  }
  return [...gaps, { from, to: range.to }];
}

export function overlapOf(a: Period, b: Period): Period | undefined {
  const shared = { from: laterOf(a.from, b.from), to: earlierOf(a.to, b.to) };
  return shared.from <= shared.to ? shared : undefined;
}

/** The days on which a paper is in force: its term, until the next of its series begins, however long it would run. */
export function daysInForce({ from, to }: Period, replacedOn: string | null): Period[] {
  const last = replacedOn === null ? to : earlierOf(to, after(replacedOn, { days: -1 }));
  return from <= last ? [{ from, to: last }] : [];
}

export function isIn(date: string, { from, to }: Period): boolean {
  return from <= date && date <= to;
}

export function datesIn({ from, to }: Period): string[] {
  const length = daysBetween(from, to) + 1;
  if (length > MOST_DAYS_LISTED)
    throw refused('range-too-long', `${from} to ${to} is over 100 years. Check those dates.`);
  return Array.from({ length }, (_, days) => daysAfter(from, days));
}
