import type { Caller } from '@fairlead/contracts';
import { DateTime } from 'luxon';

const isDate = (given: string): boolean => !given.includes('T');

/** In milliseconds. A date starts at midnight in the company's time zone. */
export function startOf(given: string, { company }: Caller): number {
  return DateTime.fromISO(given, { zone: company.timeZone }).toMillis();
}

/** The first millisecond after a time or a whole day. */
export function endOf(given: string, { company }: Caller): number {
  const start = DateTime.fromISO(given, { zone: company.timeZone });
  return start.plus(isDate(given) ? { days: 1 } : { milliseconds: 1 }).toMillis();
}
