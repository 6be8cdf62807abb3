import type { RestLimits, RestRule } from '@fairlead/contracts';

/** In milliseconds since 1970. */
export interface Span {
  start: number;
  end: number;
}

export interface Breach {
  rule: RestRule;
  /** The end of the work period. */
  at: number;
  /** The rest that counted, or for a gap the time between two rests. */
  duration: number;
  /** For a split: the longest of the rests. */
  longest?: number;
}

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const WEEK = 7 * DAY;

/** Puts work in order, and joins what overlaps, touches, or has a break shorter than the one given. */
export function joined(work: readonly Span[], shortestBreak = 0): Span[] {
  const periods: Span[] = [];
  for (const { start, end } of work.toSorted((a, b) => a.start - b.start)) {
    const last = periods.at(-1);
    if (last && (start <= last.end || start - last.end < shortestBreak)) last.end = Math.max(last.end, end);
    else periods.push({ start, end });
  }
  return periods;
}

/** The lengths of the rests from an instant to the end of one of the periods, the longest first. */
function restsSince(since: number, periods: Span[], last: number): number[] {
  const rests: number[] = [];
  for (let at = last; (periods[at]?.start ?? since) > since; at--) {
    rests.push((periods[at]?.start ?? since) - Math.max(periods[at - 1]?.end ?? since, since));
  }
  return rests.sort((a, b) => b - a);
}

function total(durations: number[]): number {
  return durations.reduce((sum, duration) => sum + duration, 0);
}

/**
 * Every rule that fails, looking back from the end of each work period. Any other 24 hours would cut a rest in two,
 * and so fail a lawful watch of six on and six off. Time with no work recorded is rest.
 */
export function breachesIn(work: readonly Span[], limits: RestLimits): Breach[] {
  const lasting = (hours: string): number => Math.round(Number(hours) * HOUR);
  const periods = joined(work, limits.shortestRestMinutes * MINUTE);

  return periods.flatMap(({ start, end: at }, index) => {
    const rests = restsSince(at - DAY, periods, index);
    const [longest = 0] = rests;
    const daily = total(rests);
    const weekly = total(restsSince(at - WEEK, periods, index));
    const split = total(rests.slice(0, limits.restPeriods));

    const breaches: Breach[] = [];
    if (daily < lasting(limits.dailyRestHours)) breaches.push({ rule: 'daily', at, duration: daily });
    if (weekly < lasting(limits.weeklyRestHours)) breaches.push({ rule: 'weekly', at, duration: weekly });
    if (split < lasting(limits.dailyRestHours) || longest < lasting(limits.longRestHours)) {
      breaches.push({ rule: 'split', at, duration: split, longest });
    }
    if (at - start > lasting(limits.hoursBetweenRests)) breaches.push({ rule: 'gap', at, duration: at - start });
    return breaches;
  });
}
