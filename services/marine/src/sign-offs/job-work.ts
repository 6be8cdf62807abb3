import { type Caller, type SignOff, type WorkStatement, type WorkPart } from '@fairlead/contracts';
import { keyOfPart, narrowedTo, type RecordedWork } from '@fairlead/rules';
import { type Context, filter, select, withinReach } from '@fairlead/service-kit';
import { In } from 'typeorm';
import { JobLogEntity } from '../job-logs/job-log.entity';
import type { JobEntity } from '../jobs/job.entity';
import { bookingsInReach } from '../jobs/show-job';
import { type OfWorkEntity, SignOffEntity } from './sign-off.entity';

export interface JobWork extends RecordedWork {
  job: JobEntity;
}

/** All of a job's work, or one log's. With a caller, it holds only what they may see. */
export async function workOn(
  { db, callerIfAny: caller }: Context,
  job: JobEntity,
  { logId, today, timeZone }: { logId?: string | null; today: string; timeZone: string },
): Promise<JobWork> {
  const namesJob = 'record.id IN (SELECT document_id FROM log_shares WHERE job_id = :jobId)';
  const logs = select(db, JobLogEntity, namesJob, { jobId: job.id });
  if (caller) withinReach(logs, caller, 'record');
  filter(logs, { 'record.id = :value': logId ?? undefined });
  const bookings = caller ? bookingsInReach(job, caller) : job.lines;
  return { job, bookings, logs: await logs.getMany(), today, timeZone, isOneLog: Boolean(logId) };
}

/** The same for someone who is signed in. */
export function workSeenBy(context: Context, job: JobEntity, logId: string | null | undefined): Promise<JobWork> {
  return workOn(context, job, { logId, today: context.latestDay, timeZone: context.caller.company.timeZone });
}

export async function signOffsOn({ db }: Context, jobIds: readonly string[]): Promise<SignOff[]> {
  const found = await select(db, SignOffEntity, { jobId: In(jobIds) }).getMany();
  return found.map((signOff) => ({ ...signOff, actions: [] }));
}

/** A job may book vessels of several divisions, and each reader sees the work of their own. */
export function isInReach(part: WorkPart, job: JobEntity, caller: Caller): boolean {
  if (!('assetId' in part)) return true;
  const own = bookingsInReach(job, caller);
  return own.length === job.lines.length || own.some(({ assetId }) => assetId === part.assetId);
}

export function signOffsInReach(signOffs: readonly SignOff[], job: JobEntity, caller: Caller): SignOff[] {
  return narrowedTo(signOffs, (part) => isInReach(part, job, caller));
}

type About = Pick<OfWorkEntity, 'jobId' | 'jobNumber' | 'logId' | 'partKeys' | 'divisionIds' | 'vesselAssetIds'>;

/** What a record about a statement keeps of it. */
export function about(job: JobEntity, logId: string | null | undefined, { parts }: WorkStatement): About {
  const concerned = job.lines.filter(({ assetId }) =>
    parts.some((part) => 'assetId' in part && part.assetId === assetId),
  );
  const distinct = (ids: (string | null)[]): string[] => [...new Set(ids)].filter((id) => id !== null);
  const bookings = concerned.length > 0 ? concerned : job.lines;
  return {
    jobId: job.id,
    jobNumber: job.number,
    logId: logId ?? null,
    partKeys: parts.map(keyOfPart),
    divisionIds: distinct([job, ...bookings].map(({ divisionId }) => divisionId)),
    vesselAssetIds: distinct(bookings.map(({ vesselAssetId }) => vesselAssetId)),
  };
}
