import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { queryPrepared } from '../database/prepared';

/** The queue's tables. All services share them, and each adds and takes only the jobs that bear its name. */
export const JOB_SCHEMA = 'job_queue';

const THREE_DAYS_IN_SECONDS = 3 * 24 * 3600;

/** A kind of background work. After a crash it runs again, so it must be safe to repeat. */
export interface Job {
  /** It is stored with each waiting job, and shown to administrators. */
  name: string;
  /** After this many it is given up, until an administrator retries it. */
  tries: number;
  /** The pause after a failure starts at three seconds and grows to this. */
  longestPauseSeconds: number;
  /** Jobs of this kind run one at a time, so that they can't take every worker. */
  oneAtATime?: boolean;
  /** Commands may be waiting for it to finish their intent. */
  answersCommands?: boolean;
}

export interface QueuedJob {
  job: Job;
  /** What it is about. It replaces a job of its kind that is waiting with the same id. */
  id?: string;
  delaySeconds?: number;
  /** It goes before the other waiting jobs. */
  urgent?: boolean;
}

export interface Attempt {
  /** Counts from 1. */
  number: number;
  isLast: boolean;
}

/** For what must be asked of another service until it answers: every ten seconds, for three days. */
export function askingJob(name: string): Job {
  return { name, tries: THREE_DAYS_IN_SECONDS / 10, longestPauseSeconds: 10, answersCommands: true };
}

/** The request that commits an intent asks at once. Its job is for when that request is cut short. */
export const LEFT_TO_THE_REQUEST_SECONDS = 2;

/** Within a transaction, the jobs exist only if it commits. */
export async function queueJobs(db: EntityManager, queued: readonly QueuedJob[]): Promise<void> {
  if (queued.length === 0) return;
  const rows = queued.map(({ job, id = randomUUID(), delaySeconds = 0, urgent }) => ({
    id,
    name: job.name,
    tries: job.tries,
    in_turn: job.oneAtATime,
    delay: delaySeconds,
    rank: urgent ? -1 : 0,
  }));
  await queryPrepared(
    db,
    `SELECT count(${JOB_SCHEMA}.add_job(
       task, json_build_object('id', id), queue_name := CASE WHEN in_turn THEN task END, job_key := task || ' ' || id,
       run_at := now() + delay * interval '1 second', max_attempts := tries, priority := rank))
     FROM json_to_recordset($1) AS (id text, name text, tries integer, in_turn boolean, delay float8, rank integer),
       concat(current_schema(), '.', name) AS task`,
    [JSON.stringify(rows)],
  );
}

/** For a migration: the statement that queues a job for each id that a query gives. They run one at a time. */
export function queueingSql(name: string, tries: number, ids: string): string {
  return `SELECT ${JOB_SCHEMA}.add_job(
      task, json_build_object('id', id), queue_name := task, job_key := task || ' ' || id, max_attempts := ${tries})
    FROM (${ids}) AS waiting (id), concat(current_schema(), '.${name}') AS task;`;
}
