import { billableWork, type JobReference } from '@fairlead/contracts';
import { refused } from '@fairlead/rules';
import type { Call } from '../work/call';
import { known } from './master-records';

/** Asks marine for the job that a cost is to be put down to. A completed one may still have costs coming. */
export async function lookUpJobToCharge(id: string, call: Call): Promise<JobReference> {
  const job = known(await call.ask(billableWork.lookUpJob, { id }), 'job', 'jobId');
  if (job.status === 'cancelled')
    throw refused('inactive-job', `${job.number} is cancelled. Choose another job.`, 'jobId');
  return job;
}
