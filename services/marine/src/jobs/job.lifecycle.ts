import type { JobStatus } from '@fairlead/contracts';
import { conflict, Lifecycle, type UnitOfWork } from '@fairlead/service-kit';
import { type BookingEntity, JobEntity } from './job.entity';
import { lockJobWithAssets } from './locks';

export type JobVerb = 'edit' | 'start' | 'on-hire' | 'off-hire' | 'complete' | 'cancel';

export const jobLifecycle = new Lifecycle<JobStatus, JobVerb>({
  edit: { from: ['planned', 'active'], needs: 'job.write', done: 'edited' },
  start: { from: ['planned'], needs: 'job.run', done: 'started' },
  'on-hire': { from: ['active'], needs: 'job.run', done: 'given plant' },
  'off-hire': { from: ['active'], needs: 'job.run', done: 'relieved of plant' },
  complete: { from: ['active'], needs: 'job.run', done: 'completed' },
  cancel: { from: ['planned', 'active'], needs: 'job.write', done: 'cancelled' },
});

export async function lockJobTo(
  verb: JobVerb,
  work: UnitOfWork,
  { id, version }: { id: string; version?: number },
  joining: readonly BookingEntity[] = [],
): Promise<JobEntity> {
  await lockJobWithAssets(work, id, joining);
  const job = await work.lock(JobEntity, { id, version });
  if (job.harbour)
    throw conflict('harbour-job', `${job.number} is a harbour job. It follows its order and its boats' times.`);
  jobLifecycle.assertCan(verb, job);
  return job;
}
