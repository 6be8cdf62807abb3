import { ROLL_UP_SECONDS } from '../processing/summing';

const USUAL_POINTS = 720;
/** A coarser roll-up is taken as soon as it still gives a chart this many points. */
const FEWEST_POINTS = 288;
/** Points this many times further apart than is usual have a gap between them. */
const GAP_FACTOR = 2.5;

/** A stretch to be read from the roll-ups of one length. With 0 seconds, it is read from the readings. */
export interface RangePart {
  seconds: number;
  from: number;
  to: number;
}

/** The length of the roll-ups that suit a period, or 0 for one so short that it takes the readings. */
export function rollUpFor(periodMs: number): number {
  return ROLL_UP_SECONDS.findLast((seconds) => seconds * 1000 * FEWEST_POINTS <= periodMs) ?? 0;
}

/** The milliseconds that one point sums up: a whole number of roll-ups. */
export function stepFor(periodMs: number, seconds: number): number {
  const unit = seconds * 1000 || 1;
  return Math.max(Math.round(periodMs / USUAL_POINTS / unit), 1) * unit;
}

/** Covers a stretch exactly: whole roll-ups in the middle and finer ones at the ends, so nothing outside it counts. */
export function splitRange(from: number, to: number, seconds: number): RangePart[] {
  if (from >= to) return [];
  if (seconds === 0) return [{ seconds, from, to }];

  const finer = ROLL_UP_SECONDS.findLast((each) => each < seconds) ?? 0;
  const length = seconds * 1000;
  const [first, last] = [Math.ceil(from / length) * length, Math.floor(to / length) * length];
  if (first >= last) return splitRange(from, to, finer);
  return [...splitRange(from, first, finer), { seconds, from: first, to: last }, ...splitRange(last, to, finer)];
}

/** For each of the times, in order, whether readings are missing before it. */
export function gapsIn(times: readonly number[], stepMs: number): boolean[] {
  const distances = times.map((at, index) => at - (times[index - 1] ?? at));
  const sorted = distances.slice(1).sort((a, b) => a - b);
  const usual = Math.max(sorted[Math.floor((sorted.length - 1) / 2)] ?? 0, stepMs);
  return distances.map((distance) => distance > usual * GAP_FACTOR);
}
