import type { RelativePeriod, Report, ReportDates } from '@fairlead/contracts';
import { dayOf, type Period, refused } from '@fairlead/rules';
import type { DateTime, DateTimeUnit } from 'luxon';

type Days = (today: DateTime) => [first: DateTime, last: DateTime];

const soFarThis =
  (unit: DateTimeUnit): Days =>
  (today) => [today.startOf(unit), today];

const theOneBefore =
  (unit: DateTimeUnit): Days =>
  (today) => {
    const last = today.startOf(unit).minus({ days: 1 });
    return [last.startOf(unit), last];
  };

const DAYS: Record<RelativePeriod, Days> = {
  yesterday: theOneBefore('day'),
  'last-week': theOneBefore('week'),
  'last-30-days': (today) => [today.minus({ days: 29 }), today],
  'this-month': soFarThis('month'),
  'last-month': theOneBefore('month'),
  'this-quarter': soFarThis('quarter'),
  'last-quarter': theOneBefore('quarter'),
  'last-12-months': (today) => [today.startOf('month').minus({ months: 11 }), today],
  'this-year': soFarThis('year'),
  'last-year': theOneBefore('year'),
};

export function daysOf(period: RelativePeriod, today: string): Period {
  const [first, last] = DAYS[period](dayOf(today));
  return { from: first.toFormat('yyyy-MM-dd'), to: last.toFormat('yyyy-MM-dd') };
}

export type DateFilters = ReportDates & { period?: RelativePeriod };

/** The days that a report's filters ask for. */
export function datesAskedFor({ input }: Report, { period, from, to, asOf }: DateFilters, today: string): ReportDates {
  if (period && (from ?? to ?? asOf)) {
    throw refused('period-and-dates', 'Give a period or dates, and not both.', 'period');
  }
  const days = period ? daysOf(period, today) : { from, to };
  return 'asOf' in input.shape ? { asOf: asOf ?? days.to ?? today } : days;
}
