import type { Every, Missed, ScheduleMode } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { after, dayOf, daysBetween, earlierOf } from '../calendar';

const MISSED_LISTED = 12;
export const LONGEST_FORECAST_DAYS = 36_500;

/** When a schedule falls due. It has a calendar leg, a meter leg, or both. */
export interface Plan {
  mode: ScheduleMode;
  every: Every | null;
  leadDays: number;
  /** Every due date is a whole number of periods from this one, so a short month shifts none that follow. */
  anchorOn: string | null;
  nextDueOn: string | null;
  meterId: string | null;
  meterInterval: string | null;
  leadReading: string;
  nextDueReading: string | null;
}

export type NextDue = Pick<Plan, 'anchorOn' | 'nextDueOn' | 'nextDueReading'>;

/** A day, and the meter's lifetime total on it. */
export interface Point {
  on: string;
  reading: string | null;
}

export interface Usage {
  lifetime: string;
  readOn: string;
  dailyRate: string | null;
}

export function nthDate(anchorOn: string, { count, unit }: Every, n: number): string {
  return after(anchorOn, { [unit]: count * n });
}

/** How many whole periods lie between the anchor and a date. */
function periodsUpTo(anchorOn: string, every: Every, date: string): number {
  return Math.floor(dayOf(date).diff(dayOf(anchorOn), every.unit).as(every.unit) / every.count);
}

export function firstDateAfter(anchorOn: string, every: Every, date: string): string {
  return nthDate(anchorOn, every, periodsUpTo(anchorOn, every, date) + 1);
}

function datesPassed({ every, anchorOn, nextDueOn }: Plan, { on }: Point): number {
  if (!every || !anchorOn || !nextDueOn || on < nextDueOn) return 0;
  return periodsUpTo(anchorOn, every, on) - periodsUpTo(anchorOn, every, nextDueOn);
}

function readingsPassed({ meterInterval, nextDueReading }: Plan, { reading }: Point): number {
  if (!meterInterval || !nextDueReading || !reading) return 0;
  return Math.max(0, decimal(reading).minus(nextDueReading).dividedBy(meterInterval).floor().toNumber());
}

function dateAhead({ every, anchorOn, nextDueOn }: Plan, periods: number): string | null {
  if (!every || !anchorOn || !nextDueOn) return null;
  return nthDate(anchorOn, every, periodsUpTo(anchorOn, every, nextDueOn) + periods);
}

function readingAhead({ meterInterval, nextDueReading }: Plan, intervals: number): string | null {
  return meterInterval && nextDueReading && plain(decimal(meterInterval).times(intervals).plus(nextDueReading));
}

function dueByDate({ nextDueOn, leadDays }: Plan, { on }: Point): boolean {
  return nextDueOn !== null && daysBetween(on, nextDueOn) <= leadDays;
}

function dueByReading({ nextDueReading, leadReading }: Plan, { reading }: Point): boolean {
  return nextDueReading !== null && reading !== null && decimal(reading).plus(leadReading).gte(nextDueReading);
}

/** Whether it is time to raise the work, which is a lead before it falls due. */
export function isDue(plan: Plan, now: Point): boolean {
  return dueByDate(plan, now) || dueByReading(plan, now);
}

/** The thresholds beyond the next one that have passed too. With two legs, the one that has passed more counts. */
export function missedBy(plan: Plan, now: Point): Missed {
  const [dates, readings] = [datesPassed(plan, now), readingsPassed(plan, now)];
  const listed = (count: number, ahead: (plan: Plan, steps: number) => string | null): string[] =>
    Array.from({ length: Math.min(count, MISSED_LISTED) }, (_, step) => ahead(plan, step + 1) ?? []).flat();
  return {
    count: Math.max(dates, readings),
    dates: listed(dates, dateAhead),
    readings: listed(readings, readingAhead),
  };
}

/** The share of each leg's interval that is still to run. */
function sharesLeft(plan: Plan, { on, reading }: Point): { date: number; reading: number } {
  const { nextDueOn, nextDueReading, meterInterval } = plan;
  const following = dateAhead(plan, 1);
  return {
    date: nextDueOn && following ? daysBetween(on, nextDueOn) / daysBetween(nextDueOn, following) : Infinity,
    reading:
      nextDueReading && meterInterval && reading
        ? decimal(nextDueReading).minus(reading).dividedBy(meterInterval).toNumber()
        : Infinity,
  };
}

function onTheGrid(plan: Plan, now: Point): NextDue {
  return {
    anchorOn: plan.anchorOn,
    nextDueOn: dateAhead(plan, datesPassed(plan, now) + 1),
    nextDueReading: readingAhead(plan, readingsPassed(plan, now) + 1),
  };
}

export function countedFrom({ every, meterInterval }: Plan, { on, reading }: Point): NextDue {
  return {
    anchorOn: every && on,
    nextDueOn: every && nthDate(on, every, 1),
    nextDueReading: meterInterval && plain(decimal(reading ?? '0').plus(meterInterval)),
  };
}

function combine(dates: NextDue, { nextDueReading }: NextDue): NextDue {
  return { anchorOn: dates.anchorOn, nextDueOn: dates.nextDueOn, nextDueReading };
}

/**
 * Where the plan stands once the work is done. Of a fixed plan with two legs, one that did not come first starts
 * again from the completion: an idle engine serviced each year must not put its hours off by an interval each time.
 */
export function advance(plan: Plan, done: Point): NextDue {
  const afresh = countedFrom(plan, done);
  if (plan.mode === 'floating') return afresh;

  const [fixed, left] = [onTheGrid(plan, done), sharesLeft(plan, done)];
  return combine(
    dueByDate(plan, done) || left.date <= left.reading ? fixed : afresh,
    dueByReading(plan, done) || left.reading <= left.date ? fixed : afresh,
  );
}

/** The next threshold, once the last service proves to have been done at a lower total: never over an interval on. */
export function recounted({ mode, meterInterval, nextDueReading }: Plan, doneAt: string): string | null {
  if (!meterInterval || !nextDueReading) return nextDueReading;
  const latest = decimal(doneAt).plus(meterInterval);
  if (mode === 'floating') return plain(latest);
  const tooFar = decimal(nextDueReading).minus(latest).dividedBy(meterInterval).ceil().clampedTo(0, Infinity);
  return plain(decimal(nextDueReading).minus(tooFar.times(meterInterval)));
}

/** Where it stands once due work is left undone. A leg that is not due keeps its place. */
export function skip(plan: Plan, now: Point): NextDue {
  const fixed = onTheGrid(plan, now);
  return combine(dueByDate(plan, now) ? fixed : plan, dueByReading(plan, now) ? fixed : plan);
}

/** The day on which it should fall due: its date, or the day that the meter gets there at its recent rate. */
export function forecastOf({ nextDueOn, nextDueReading }: Plan, usage: Usage | null): string | null {
  if (!usage || nextDueReading === null) return nextDueOn;

  const left = decimal(nextDueReading).minus(usage.lifetime);
  const rate = decimal(usage.dailyRate ?? '0');
  if (left.greaterThan(0) && rate.isZero()) return nextDueOn;
  const days = left.greaterThan(0) ? Math.min(left.dividedBy(rate).ceil().toNumber(), LONGEST_FORECAST_DAYS) : 0;
  const reachedOn = after(usage.readOn, { days });
  return earlierOf(reachedOn, nextDueOn ?? reachedOn);
}
