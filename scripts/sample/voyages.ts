import type { DateTime } from 'luxon';
import { Vessel } from '../simulator/vessel';
import type { Diary } from './diary';
import { RUNS_HOT, type Ship, ships } from './facts/fleet';

const DAY_MS = 86_400_000;

/** She as her logger sees her. `today` is the start of the day from which the sample is dated. */
export function simulated(ship: Ship, today: number): Vessel {
  return new Vessel({
    voyage: { knots: ship.knots, route: ship.route, shareAtSea: 0.45 },
    headStart: ships.indexOf(ship) * 3.7,
    hoursBefore: 9000 + (2022 - ship.built) * 2600,
    runsHot: ship.code === RUNS_HOT,
    tiedUpAt: ship.tiedUpOn === undefined ? undefined : today + (ship.tiedUpOn - 1) * DAY_MS,
  });
}

/** What her hour meter showed, which is also what her logger sends. */
export function runningHoursOf(ship: Ship, diary: Diary, at: DateTime): string {
  return String(simulated(ship, diary.time(0).toMillis()).readingsAt(at.toMillis()).engineHours);
}
