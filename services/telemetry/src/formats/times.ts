import { DateTime } from 'luxon';

/** As milliseconds this is in 1973, and as seconds in the year 5138, so no real time is ambiguous. */
const LARGEST_IN_SECONDS = 1e11;

const WITH_OFFSET = /T.*(Z|[+-]\d\d:?\d\d)$/i;

/** Milliseconds, from a count of seconds or milliseconds or from an RFC 3339 time. Undefined for anything else. */
export function readTime(given: unknown): number | undefined {
  const count = typeof given === 'string' && /^\d+(\.\d+)?$/.test(given) ? Number(given) : given;
  if (typeof count === 'number') {
    return Number.isFinite(count) ? Math.round(count < LARGEST_IN_SECONDS ? count * 1000 : count) : undefined;
  }
  if (typeof given !== 'string' || given.length > 40 || !WITH_OFFSET.test(given)) return undefined;
  const time = DateTime.fromISO(given);
  return time.isValid ? time.toMillis() : undefined;
}
