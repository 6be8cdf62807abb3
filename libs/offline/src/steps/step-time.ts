import type { StepClock } from '@fairlead/contracts';

/** A slow link delays the reading of either clock by less than this. */
export const CLOCK_LEEWAY_MS = 120_000;
const LONGEST_WAIT_MS = 366 * 86_400_000;

/**
 * When a step was done, by the server's clock. The device's error is known at two times: at its last contact before the
 * step, and now. If they differ its clock was changed in between, and the step fell before or after that.
 */
export function timeOfStep(clock: StepClock, now: { deviceMs: number; serverMs: number }): string {
  const earliest = Math.max(clock.heardMs, now.serverMs - LONGEST_WAIT_MS);
  const [asThen, asNow] = [clock.deviceMs + clock.offsetMs, clock.deviceMs + now.serverMs - now.deviceMs];
  const isPossible = (time: number): boolean =>
    time >= earliest - CLOCK_LEEWAY_MS && time <= now.serverMs + CLOCK_LEEWAY_MS;

  const time = (clock.wasPutBack ? [asNow, asThen] : [asThen, asNow]).find(isPossible) ?? asThen;
  return new Date(Math.min(Math.max(time, earliest), now.serverMs)).toISOString();
}
