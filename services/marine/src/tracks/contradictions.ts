import type { Activity, Contradiction, LogCheck, LoggedActivity, Track } from '@fairlead/contracts';
import type { LogDay } from '@fairlead/rules';
import { type Leg, legsOf, MINUTE_MS, STOPPED_KNOTS } from './legs';

/** She may work, or ride out weather, at any speed. */
const LYING_STILL: readonly Activity[] = ['standby', 'in-port', 'idle', 'maintenance', 'breakdown'];
/** Faster than a tide carries her. */
const MOVING_KNOTS = 4;
/** A shift of berth, or a time that was written to the nearest quarter, is let pass. */
const LEAST_MINUTES_MOVING = 15;
const LEAST_MINUTES_STOPPED = 30;
const LEAST_SHARE_SEEN = 0.8;

type Logged = Pick<LoggedActivity, 'from' | 'to' | 'activity' | 'minutes'>;

function minutesOf(legs: readonly Leg[]): number {
  return Math.round(legs.reduce((total, { from, to }) => total + to - from, 0) / MINUTE_MS);
}

function contradictionOf({ from, to, activity, minutes }: Logged, legs: readonly Leg[]): Contradiction | [] {
  const knots = Math.round(Math.max(0, ...legs.map((leg) => leg.knots)) * 10) / 10;
  const moving = minutesOf(legs.filter((leg) => leg.knots >= MOVING_KNOTS));
  if (LYING_STILL.includes(activity) && moving >= LEAST_MINUTES_MOVING) {
    return { from, to, activity, found: 'moving', minutes: moving, knots };
  }
  const seen = minutesOf(legs);
  const isWellSeen = seen >= Math.max(LEAST_MINUTES_STOPPED, minutes * LEAST_SHARE_SEEN);
  const lay = activity === 'transit' && isWellSeen && knots < STOPPED_KNOTS;
  return lay ? { from, to, activity, found: 'stopped', minutes: seen, knots } : [];
}

export function checkLog(day: LogDay, activities: readonly Logged[], track: Pick<Track, 'speeds' | 'fixes'>): LogCheck {
  const legs = legsOf(track);
  const legsOfEach = activities.map(({ from, to }) => {
    const [start, end] = [+day.instantOf(from, 'activities'), +day.instantOf(to, 'activities')];
    return legs.filter((leg) => leg.from >= start && leg.to <= end);
  });
  const contradictions = activities.flatMap((logged, at) => contradictionOf(logged, legsOfEach[at] ?? []));
  if (contradictions.length > 0) return { state: 'contradicted', contradictions };
  return { state: legsOfEach.flat().length > 0 ? 'agrees' : 'no-telemetry', contradictions };
}
