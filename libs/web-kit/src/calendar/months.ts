import type { Days } from './days';

/** A month is `YYYY-MM`. All sums are in UTC, where every day is as long as the next. */
export function isMonth(text: string | undefined): text is string {
  return /^(19|[2-9]\d)\d\d-(0[1-9]|1[0-2])$/.test(text ?? '');
}

function dayOf(month: string, day: number, monthsOn = 0): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + monthsOn, day);
  return date.toISOString().slice(0, 10);
}

export function shiftMonth(month: string, by: number): string {
  return dayOf(month, 1, by).slice(0, 7);
}

/** The days of the whole weeks, Monday first, that cover a month. */
export function daysAround(month: string): string[] {
  const lead = (new Date(month).getUTCDay() + 6) % 7;
  const length = Number(daysOfMonth(month).to.slice(8));
  return Array.from({ length: Math.ceil((lead + length) / 7) * 7 }, (_, index) => dayOf(month, index + 1 - lead));
}

export function daysOfMonth(month: string): Days {
  return { from: `${month}-01`, to: dayOf(month, 0, 1) };
}

export function monthsBetween(first: string, last: string): string[] {
  const months = [first];
  for (let month = first; month < last; months.push(month)) month = shiftMonth(month, 1);
  return months;
}

/** The days of a month that lie within a range, which may be open at either end. */
export function daysWithin(month: string, range: Partial<Days>): Days {
  const { from, to } = daysOfMonth(month);
  return { from: range.from && range.from > from ? range.from : from, to: range.to && range.to < to ? range.to : to };
}
