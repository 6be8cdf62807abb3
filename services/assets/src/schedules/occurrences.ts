import { decimal, plain } from '@fairlead/money';
import { advance, forecastOf, type Plan, type Usage } from '@fairlead/rules';
import { daysBetween, laterOf, type Period } from '@fairlead/service-kit';

const MOST_OCCURRENCES = 400;

function readingOn(date: string, usage: Usage | null): string | null {
  if (!usage) return null;
  const days = Math.max(0, daysBetween(usage.readOn, date));
  return plain(
    decimal(usage.dailyRate ?? '0')
      .times(days)
      .plus(usage.lifetime),
  );
}

/** The days on which the work should be done, if each is done on time. What is overdue is done on the first day. */
export function occurrencesOf(plan: Plan, usage: Usage | null, { from, to }: Period): string[] {
  const dates: string[] = [];
  let ahead: Plan = { ...plan };
  while (dates.length < MOST_OCCURRENCES) {
    const forecast = forecastOf(ahead, usage);
    if (forecast === null || forecast > to) break;

    const on = laterOf(forecast, from);
    dates.push(on);
    const [expected, due] = [readingOn(on, usage), ahead.nextDueReading];
    // Work done on time is done at its threshold, though the meter passes that in the course of the day.
    const reading = expected && due && on > from && decimal(expected).greaterThan(due) ? due : expected;
    ahead = { ...ahead, ...advance(ahead, { on, reading }) };
  }
  return dates;
}
