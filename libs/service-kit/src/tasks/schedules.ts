import { randomUUID } from 'node:crypto';
import type { DurationLike } from 'luxon';
import { isOutage } from '../problems/failures';
import { BackgroundLoop } from '../runtime/background-loop';
import { clock } from '../runtime/clock';
import { log } from '../runtime/log';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { Call } from '../work/call';

export interface Schedule {
  name: string;
  every: DurationLike;
}

type Job = (call: Call) => Promise<unknown>;

/** Runs each job when it is due, on one replica. A job that failed, or was missed in downtime, is still due. */
export class Scheduler {
  readonly loop = new BackgroundLoop('The scheduler', 2000, () => this.runDueJobs());
  private readonly jobs: (Schedule & { run: Job })[] = [];

  constructor(private readonly runtime: ServiceRuntime) {}

  add(schedule: Schedule, run: Job): void {
    this.jobs.push({ ...schedule, run });
  }

  private async runDueJobs(): Promise<boolean> {
    const waiting = await this.runtime.database.query<{ name: string }[]>(
      'SELECT name FROM schedules WHERE due_at > $1',
      [clock.instant()],
    );
    for (const job of this.jobs.filter(({ name }) => !waiting.some((row) => row.name === name))) {
      await this.runOnce(job).catch((error: unknown) => {
        log[isOutage(error) ? 'debug' : 'error']({ err: error }, `The job ${job.name} failed, and will run again`);
      });
    }
    return false;
  }

  /** The row stays locked while the job runs. Another replica waits for it, and finds the job no longer due. */
  private runOnce({ name, every, run }: Schedule & { run: Job }): Promise<void> {
    return this.runtime.database.transaction(async (db) => {
      await db.query('SET LOCAL idle_in_transaction_session_timeout = 0');
      const now = clock.now();
      const claimed = await db.query<unknown[]>(
        `INSERT INTO schedules AS kept VALUES ($1, $3)
         ON CONFLICT (name) DO UPDATE SET due_at = $3 WHERE kept.due_at <= $2 RETURNING name`,
        [name, now.toISO(), now.plus(every).toISO()],
      );
      if (claimed.length > 0) await run(new Call(this.runtime, { requestId: randomUUID() }));
    });
  }
}
