import { clock, type Context, refused } from '@fairlead/service-kit';
import { DateTime } from 'luxon';

export function shipsTime({ caller }: Context, instant: string): string {
  return DateTime.fromISO(instant, { zone: caller.company.timeZone, locale: 'en' }).toFormat('d LLL yyyy, HH:mm');
}

/** A fact may be sent late with its real time. A device's clock may be a little ahead of ours. */
export function pastInstant(at: string | undefined): string {
  const now = clock.now();
  const then = at ? DateTime.fromISO(at, { zone: 'utc' }) : now;
  if (then > now.plus({ minutes: 5 })) throw refused('future-time', 'This time is in the future.', 'at');
  return new Date(Math.min(then.toMillis(), now.toMillis())).toISOString();
}
