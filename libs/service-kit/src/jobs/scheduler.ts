import { setTimeout as delay } from 'node:timers/promises';
import type { DurationLike } from 'luxon';
import { newEventsSubject } from '../events/outbox';
import { BackgroundLoop } from '../runtime/background-loop';
import { clock } from '../runtime/clock';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { type Job, queueJobs } from './job';

const LOOK_EVERY_MS = 500;
/** However busy the service is, a job is queued no more often than this. */
const REST_MS = 700;
const SET_BACK_MS = 1000;

export interface Schedule {
  name: string;
  every: DurationLike;
  /** It also runs soon after any of the service's records has changed. */
  afterChanges?: boolean;
}

interface Planned extends Schedule {
  job: Job;
  /** A copy of the row in `schedules`, so that waiting asks nothing of the database. */
  dueAt?: number;
  isCalledFor?: boolean;
}

/** Queues each scheduled job when it is due, on one replica. One that was missed in downtime is still due. */
export class Scheduler {
  readonly loop = new BackgroundLoop('The scheduler', LOOK_EVERY_MS, () => this.queueDue());
  private readonly planned: Planned[] = [];
  private rest = new AbortController();

  constructor(private readonly runtime: ServiceRuntime) {
    clock.onSet(() => {
      this.rest.abort();
      this.loop.wake();
    });
    runtime.bus.onAnnouncement(newEventsSubject(runtime.name), () => {
      const following = this.planned.filter(({ afterChanges }) => afterChanges);
      for (const each of following) each.isCalledFor = true;
      if (following.length > 0) this.loop.wake();
    });
  }

  add(schedule: Schedule): Job {
    const job = { name: schedule.name, tries: 1000, longestPauseSeconds: 60, oneAtATime: true };
    this.planned.push({ ...schedule, job });
    return job;
  }

  private async queueDue(): Promise<boolean> {
    this.rest = new AbortController();
    // The sample company is entered with the clock set to its past, and its diary says what happens on those days.
    if (clock.aheadMs() < -SET_BACK_MS) return false;
    const now = clock.now();
    // A time that is further off than one interval is from before the machine's clock was corrected.
    const isWaiting = ({ dueAt = 0, every }: Planned): boolean =>
      dueAt > now.toMillis() && dueAt <= now.plus(every).toMillis();
    const wanted = this.planned.filter((each) => each.isCalledFor === true || !isWaiting(each));
    if (wanted.length === 0) return false;

    const calledFor = new Set(wanted.filter(({ isCalledFor }) => isCalledFor));
    for (const each of wanted) each.isCalledFor = false;
    const [timed, { database }] = [wanted.filter((each) => !isWaiting(each)), this.runtime];
    const queued = (due: Planned[]): { job: Job; id: string }[] =>
      [...new Set([...due, ...calledFor])].map(({ job }) => ({ job, id: '' }));

    if (timed.length === 0) await queueJobs(database.manager, queued([]));
    else {
      const rows = await database.transaction(async (db) => {
        const moved = await db.query<{ name: string; due_at: Date; ran: boolean }[]>(
          `INSERT INTO schedules AS kept (name, due_at, queued_at) SELECT *, $3 FROM unnest($1::text[], $2::timestamptz[])
           ON CONFLICT (name) DO UPDATE
           SET due_at = CASE WHEN kept.due_at <= $3 THEN excluded.due_at ELSE least(kept.due_at, excluded.due_at) END,
             queued_at = CASE WHEN kept.due_at <= $3 THEN $3 ELSE kept.queued_at END
           RETURNING name, due_at, queued_at = $3 AS ran`,
          [timed.map(({ name }) => name), timed.map(({ every }) => now.plus(every).toISO()), now.toISO()],
        );
        await queueJobs(db, queued(timed.filter(({ name }) => moved.some((row) => row.name === name && row.ran))));
        return moved;
      });
      for (const each of timed) each.dueAt = rows.find(({ name }) => name === each.name)?.due_at.getTime();
    }
    await delay(REST_MS, undefined, { signal: this.rest.signal }).catch(() => undefined);
    return true;
  }
}
