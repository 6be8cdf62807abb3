import type { ReportDates } from '@fairlead/contracts';

/* A month is YYYY-MM. */

function dayIn(month: string, monthsOn: number, day: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + monthsOn, day);
  return date.toISOString().slice(0, 10);
}

export function formatMonth(month: string, length: 'short' | 'long'): string {
  return new Date(`${month}-01`).toLocaleDateString(undefined, { month: length, year: 'numeric', timeZone: 'UTC' });
}

export function monthsBetween(first: string, last: string): string[] {
  const months = [first];
  for (let month = first; month < last; months.push(month)) month = dayIn(month, 1, 1).slice(0, 7);
  return months;
}

/** The days of a month that lie within a report's own. */
export function daysWithin(month: string, { from = '', to }: ReportDates): { from: string; to: string } {
  const [first, last] = [`${month}-01`, dayIn(month, 1, 0)];
  return { from: from > first ? from : first, to: to && to < last ? to : last };
}
