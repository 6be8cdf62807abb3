import type { DateRange } from '@fairlead/contracts';
import { after, assertInOrder, dayOf, type Period } from '@fairlead/service-kit';
import { latest, lengthOf } from '../books/days';
import { monthAround, yearStartOf } from '../books/financial-year';

interface Comparing extends DateRange {
  against?: 'year-before' | 'period-before';
  compareFrom?: string;
  compareTo?: string;
}

/** A month's last day stays one. */
function monthsEarlier(date: string, months: number): string {
  const day = after(date, { months: -months });
  return date === monthAround(date).to ? monthAround(day).to : day;
}

/** As many whole months before a period of whole months, and otherwise as many days. */
function periodBefore(period: Period): Period {
  const { from, to } = period;
  const last = after(from, { days: -1 });
  if (!from.endsWith('-01') || to !== monthAround(to).to)
    return { from: after(from, { days: -lengthOf(period) }), to: last };
  const months = dayOf(after(to, { days: 1 })).diff(dayOf(from), 'months').months;
  return { from: after(from, { months: -months }), to: last };
}

/** The days that a statement covers, and those that it is set against. Either begins with its financial year. */
export function periodsOf(
  asked: Comparing,
  today: string,
  startMonth: number,
): { period: Period; compared: Period | null } {
  const { against, compareFrom, compareTo } = asked;
  const days = ({ from, to = latest(today, from) }: DateRange, field: string): Period =>
    assertInOrder({ from: from ?? yearStartOf(to, startMonth), to }, field);
  const period = days(asked, 'to');

  if (against === 'period-before') return { period, compared: periodBefore(period) };
  if (against) return { period, compared: { from: monthsEarlier(period.from, 12), to: monthsEarlier(period.to, 12) } };
  return {
    period,
    compared: (compareFrom ?? compareTo) ? days({ from: compareFrom, to: compareTo }, 'compareTo') : null,
  };
}

/** For a balance sheet, the period before ends with the month before. */
export function comparedDay(asOf: string, { against, compareTo }: Comparing): string | undefined {
  if (against === 'period-before') return after(monthAround(asOf).from, { days: -1 });
  return against ? monthsEarlier(asOf, 12) : compareTo;
}
