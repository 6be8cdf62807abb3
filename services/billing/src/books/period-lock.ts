import type { LockState, RecordEvent } from '@fairlead/contracts';
import { after, type Context, queryPrepared, refused, type UnitOfWork } from '@fairlead/service-kit';

/** Billing's copy of the lock that inventory keeps. */
export interface PeriodLock {
  lockedThrough: string | null;
}

interface StoredLock extends PeriodLock {
  /** What was recorded before this moment is history that the journal has yet to take in, each on its own day. */
  historyUntil: Date | null;
}

const THE_LOCK = 'SELECT locked_through AS "lockedThrough", history_until AS "historyUntil" FROM period_lock';

export async function readPeriodLock({ db }: Context): Promise<PeriodLock> {
  return (await queryPrepared<[StoredLock]>(db, THE_LOCK))[0];
}

/** Postings share this lock, so a period closes only once those under way have committed. */
export async function holdPeriodLock({ db }: UnitOfWork): Promise<StoredLock> {
  return (await queryPrepared<[StoredLock]>(db, `${THE_LOCK} FOR SHARE`))[0];
}

/** Inventory asks for a lock at the version that it is about to change, and its event then has the next. */
export async function keepPeriodLock({ db }: UnitOfWork, { version, lockedThrough }: LockState): Promise<void> {
  await db.query(
    `UPDATE period_lock SET version = $1,
            locked_through = CASE WHEN version < $1 THEN CAST($2 AS date) ELSE greatest(locked_through, $2) END
     WHERE version <= $1`,
    [version, lockedThrough],
  );
}

export function assertOpen(
  { lockedThrough }: PeriodLock,
  date: string,
  remedy = 'Give a later date, or reopen the period.',
): void {
  if (lockedThrough === null || date > lockedThrough) return;
  throw refused('period-locked', `The books are locked through ${lockedThrough}. ${remedy}`, 'date');
}

/** Its own day, or else the first that is open. */
export function openDayFor({ lockedThrough }: PeriodLock, date: string): string {
  return lockedThrough === null || date > lockedThrough ? date : after(lockedThrough, { days: 1 });
}

/** Gives a listener its events with the lock that holds for them. */
export async function underPeriodLock<Event extends RecordEvent<unknown>>(
  work: UnitOfWork,
  events: readonly Event[],
  post: (events: Event[], lock: PeriodLock) => Promise<void>,
): Promise<void> {
  const lock = await holdPeriodLock(work);
  const isHistory = ({ at }: Event): boolean => lock.historyUntil !== null && new Date(at) < lock.historyUntil;
  const [history, news] = [events.filter(isHistory), events.filter((event) => !isHistory(event))];
  if (history.length > 0) await post(history, { lockedThrough: null });
  if (news.length > 0) await post(news, lock);
}
