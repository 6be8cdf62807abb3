import { DateTime } from 'luxon';

/** Zero on the expiry date, which is the last valid day. */
export function daysLeft(expiresOn: string, today: string): number {
  const day = (date: string): DateTime => DateTime.fromISO(date, { zone: 'utc' });
  return day(expiresOn).diff(day(today), 'days').days;
}
