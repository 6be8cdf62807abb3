import type { FailedJob, ServiceState } from '@fairlead/contracts';
import { notFound } from '@fairlead/rules';
import type { EntityManager } from 'typeorm';
import { isOutage } from '../problems/failures';
import type { Context } from '../work/context';
import type { UnitOfWork } from '../work/unit-of-work';
import { JOB_SCHEMA } from './job';

const OWN_JOBS = `${JOB_SCHEMA}.jobs WHERE task_identifier LIKE current_schema() || '.%'`;

/**
 * A job with no key was replaced while it ran. One with no error and no tries left ended with its process. One that is
 * retried keeps its old error, but has made no try yet.
 */
export const FAILED_JOBS = `${OWN_JOBS} AND key IS NOT NULL AND locked_at IS NULL AND attempts > 0
  AND (last_error IS NOT NULL OR attempts >= max_attempts)`;

type Row = Omit<FailedJob, 'queuedAt' | 'nextTryAt'> & { created_at: Date; next_try_at: Date | null; count: string };

export async function listFailedJobs({ db }: Context): Promise<Pick<ServiceState, 'failedJobCount' | 'failedJobs'>> {
  const rows = await db.query<Row[]>(
    `SELECT id, split_part(task_identifier, '.', 2) AS name, attempts AS tries, created_at, count(*) OVER (),
       coalesce(last_error, 'Its process ended while it ran.') AS error,
       CASE WHEN attempts < max_attempts THEN run_at END AS next_try_at
     FROM ${FAILED_JOBS} ORDER BY id LIMIT 100`,
  );
  return {
    failedJobCount: Number(rows[0]?.count ?? 0),
    failedJobs: rows.map((row) => ({
      ...row,
      queuedAt: row.created_at.toISOString(),
      nextTryAt: row.next_try_at?.toISOString() ?? null,
    })),
  };
}

/** Gives one failed job, or all of them, its tries again. */
export async function retryJobs(work: UnitOfWork, jobId: string | undefined): Promise<{ retried: number }> {
  const [{ retried }] = await work.db.query<[{ retried: number }]>(
    `SELECT count(*)::integer AS retried FROM ${JOB_SCHEMA}.reschedule_jobs(
       ARRAY(SELECT id FROM ${FAILED_JOBS} AND id::text = coalesce($1, id::text)), run_at := now(), attempts := 0)`,
    [jobId],
  );
  if (jobId && retried === 0) throw notFound();
  work.concerns({ permission: 'service.read', divisionIds: null });
  return { retried };
}

export async function forgetReplacedJobs(db: EntityManager): Promise<void> {
  await db.query(`SELECT FROM ${JOB_SCHEMA}.complete_jobs(ARRAY(SELECT id FROM ${OWN_JOBS} AND key IS NULL))`);
}

/** For a job that goes through many records. One that fails holds up none of the rest, and then fails the job. */
export async function forEachApart<Each>(
  list: Iterable<Each> | AsyncIterable<Each>,
  step: (each: Each) => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  for await (const each of list) {
    await step(each).catch((error: unknown) => {
      if (isOutage(error)) throw error;
      failures.push(error);
    });
  }
  if (failures.length > 0) throw failures[0];
}
