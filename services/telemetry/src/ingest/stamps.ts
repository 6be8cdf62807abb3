import { randomInt } from 'node:crypto';
import { clock } from '@fairlead/service-kit';

/** Keeps apart two replicas that hear from one device within a millisecond. */
const OWN_MICROSECOND = randomInt(1, 500);

let last = { millisecond: 0, microsecond: 0 };

/** The present time in milliseconds, with microseconds that make it unlike any other. */
export function uniqueNow(): number {
  const millisecond = clock.milliseconds();
  const fresh = millisecond * 1000 + OWN_MICROSECOND;
  const wasSetBack = millisecond < last.millisecond;
  last = { millisecond, microsecond: wasSetBack ? fresh : Math.max(fresh, last.microsecond + 1) };
  return last.microsecond / 1000;
}
