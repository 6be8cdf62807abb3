import { RETRY_DAYS, type WebhookAttempt } from '@fairlead/contracts';

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

const PAUSES = [
  5 * SECOND,
  15 * SECOND,
  MINUTE,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  18 * HOUR,
];
const LONGEST_PAUSE = 24 * HOUR;
/** Deliveries that failed together must not all come back together. */
const JITTER = 0.1;
const GIVEN_UP_AFTER = RETRY_DAYS * 24 * HOUR;

const GONE = 410;
const UNDER_LOAD = [429, 502, 503, 504];
/** An address that has failed this often in a row gets one attempt for each rest, however many deliveries wait. */
const FAILURES_BEFORE_RESTING = 10;
const REST = 5 * SECOND;

export interface Answer extends Pick<WebhookAttempt, 'httpStatus' | 'fault'> {
  retryAfter?: string;
}

/** The failures in a row, this one included, of a delivery or of all that went to its address. */
export interface Streak {
  failures: number;
  sinceMs: number;
}

export type Sequel =
  { next: 'pause'; cause: 'gone' | 'failing' } | { next: 'give-up' } | { next: 'retry'; atMs: number };

export function isDelivered({ httpStatus }: Answer): boolean {
  return httpStatus !== null && httpStatus >= 200 && httpStatus < 300;
}

/** `Retry-After` is a number of seconds or a date. It is heeded for up to an hour. */
function waitAskedFor({ retryAfter = '' }: Answer, nowMs: number): number {
  const wait = /^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - nowMs;
  return wait > 0 ? Math.min(wait, HOUR) : 0;
}

/** How long nothing at all is sent to an address after it has failed. */
export function restAfter(answer: Answer, address: Streak, nowMs: number): number {
  const isStruggling = UNDER_LOAD.includes(answer.httpStatus ?? 0) || address.failures >= FAILURES_BEFORE_RESTING;
  return Math.max(isStruggling ? REST : 0, waitAskedFor(answer, nowMs));
}

/** An address that takes other deliveries is not dead, so there only the one delivery is given up. */
export function sequelOf(
  answer: Answer,
  delivery: Streak,
  address: Streak,
  nowMs: number,
  chance = Math.random(),
): Sequel {
  if (answer.httpStatus === GONE) return { next: 'pause', cause: 'gone' };
  const hasLasted = ({ sinceMs }: Streak): boolean => nowMs - sinceMs >= GIVEN_UP_AFTER;
  if (hasLasted(delivery)) return hasLasted(address) ? { next: 'pause', cause: 'failing' } : { next: 'give-up' };

  const pause = (PAUSES[delivery.failures - 1] ?? LONGEST_PAUSE) * (1 + JITTER * chance);
  const atMs = nowMs + Math.max(Math.round(pause), waitAskedFor(answer, nowMs));
  return { next: 'retry', atMs: Math.min(atMs, delivery.sinceMs + GIVEN_UP_AFTER) };
}
