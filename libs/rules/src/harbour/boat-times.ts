import { type BoatTimes, type HarbourOrder, inWords, type JobStatus, Tap, type TimesDraft } from '@fairlead/contracts';
import { daysBetween } from '../calendar';
import { faultIfAhead } from '../maintenance/dial';
import { conflict, refused } from '../problem';

const MINUTE_MS = 60_000;
const LONGEST_RUN_DAYS = 7;
const FURTHEST_DAYS = 31;

export const TIME_OF_TAP = {
  'under-way': 'underWayAt',
  'made-fast': 'madeFastAt',
  'let-go': 'letGoAt',
  back: 'backAt',
} as const satisfies Record<Tap, keyof BoatTimes>;

export const NO_TIMES: BoatTimes = {
  ...{ underWayAt: null, madeFastAt: null, letGoAt: null, backAt: null },
  ...{ waitingMinutes: 0, stoodDown: false },
};

/** A log is kept to the minute, so the price goes by the same times that the customer signs. */
export function toTheMinute(at: string): string {
  return new Date(Math.floor(Date.parse(at) / MINUTE_MS) * MINUTE_MS).toISOString();
}

export function minutesAfter(at: string, minutes: number): string {
  return new Date(Date.parse(at) + minutes * MINUTE_MS).toISOString();
}

export function withTimes(times: BoatTimes, draft: TimesDraft): BoatTimes {
  const given = Object.values(TIME_OF_TAP).map((field) => [field, draft[field] ? toTheMinute(draft[field]) : null]);
  return { ...times, ...(Object.fromEntries(given) as object), waitingMinutes: draft.waitingMinutes ?? 0 };
}

/** The first time stands, so a second tap, or one that the dispatcher has entered meanwhile, changes nothing. */
export function withTap(times: BoatTimes, tap: Tap, at: string): BoatTimes {
  return { ...times, [TIME_OF_TAP[tap]]: times[TIME_OF_TAP[tap]] ?? toTheMinute(at) };
}

/** A boat that is recalled may be back without having made fast. `now` is the present, also for a tap that waited. */
export function assertPossible(times: BoatTimes, { startsAt, cancelledAt }: HarbourOrder, now: string): void {
  const { underWayAt, madeFastAt, waitingMinutes } = times;
  const isRecalled = cancelledAt !== null || times.stoodDown;
  const say = (tap: Tap): string => `“${inWords(tap)}”`;
  let [last, skipped]: [{ tap: Tap; at: string }?, Tap?] = [];
  for (const tap of Tap.options) {
    const [field, at] = [TIME_OF_TAP[tap], times[TIME_OF_TAP[tap]]];
    if (!at) {
      skipped ??= tap;
      continue;
    }
    if (skipped && !(isRecalled && underWayAt)) {
      throw refused('tap-skipped', `Record ${say(skipped)} before ${say(tap)}.`, TIME_OF_TAP[skipped]);
    }
    if (last && at < last.at) throw refused('out-of-order', `${say(tap)} can't be before ${say(last.tap)}.`, field);
    const ahead = faultIfAhead(at, Date.parse(now));
    if (ahead) throw refused(ahead.code, ahead.detail, field);
    if (at > minutesAfter(underWayAt ?? at, LONGEST_RUN_DAYS * 1440)) {
      throw refused(
        'run-too-long',
        `That is over ${LONGEST_RUN_DAYS} days after she got under way. Check the times.`,
        field,
      );
    }
    last = { tap, at };
  }
  if (underWayAt && Math.abs(daysBetween(startsAt, underWayAt)) > FURTHEST_DAYS) {
    const detail = `That is over ${FURTHEST_DAYS} days from the order's time. Check the day, or move the order.`;
    throw refused('too-far-off', detail, 'underWayAt');
  }
  if (cancelledAt && underWayAt && underWayAt > cancelledAt) {
    throw conflict('order-cancelled', 'The order was cancelled before she got under way.', 'underWayAt');
  }
  if (waitingMinutes > 0 && !(underWayAt && madeFastAt && minutesAfter(underWayAt, waitingMinutes) <= madeFastAt)) {
    throw refused('waited-too-long', 'Waiting must fit between “Under way” and “Made fast”.', 'waitingMinutes');
  }
}

/** What the master is to tap next, if anything. */
export function nextTap(times: BoatTimes, isCancelled: boolean): Tap | undefined {
  if (times.backAt) return undefined;
  if (!isCancelled && !times.stoodDown) return Tap.options.find((tap) => !times[TIME_OF_TAP[tap]]);
  if (!times.underWayAt) return undefined;
  return times.madeFastAt && !times.letGoAt ? 'let-go' : 'back';
}

/** A job ends when as many boats as were ordered are back. */
export function progressOf(ordered: number, boats: readonly BoatTimes[]): { status: JobStatus; endedAt?: string } {
  const ends = boats.filter(({ stoodDown }) => !stoodDown).map(({ backAt }) => backAt);
  if (ends.length >= ordered && ends.every((end) => end !== null)) {
    return { status: 'completed', endedAt: ends.toSorted().at(-1) };
  }
  return { status: boats.some(({ underWayAt }) => underWayAt) ? 'active' : 'planned' };
}
