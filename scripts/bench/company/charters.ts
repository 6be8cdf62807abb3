import { contracts, jobLogs, jobs, type Vessel } from '@fairlead/contracts';
import { upTo } from '../timing';
import { type Company, daysAgo, nth, SLICE } from './company';
import { inFirstSlice } from './copier';
import { makeAll } from './progress';

const DAYS_ON_A_JOB = SLICE.logs / SLICE.jobs;
const DAYS_BETWEEN_JOBS = 30;

/** Each job has a contract of its own, and an approved log for each of its days. */
export async function makeCharters({ admin, approver, customerIds }: Company, vessel: Vessel): Promise<void> {
  const { assetId, divisionId } = vessel;

  async function charter(index: number): Promise<void> {
    const firstDay = (SLICE.jobs - index) * DAYS_BETWEEN_JOBS;
    const days = { startsOn: daysAgo(firstDay), endsOn: daysAgo(firstDay - DAYS_ON_A_JOB + 1) };
    const title = inFirstSlice('Towage ', index);
    const { id: contractId } = await admin.call(contracts.create, {
      title,
      customerId: nth(customerIds, index),
      divisionId,
      startsOn: days.startsOn,
      rates: [{ kind: 'day', activity: 'working', price: '6200' }],
    });
    const { id: jobId } = await admin.call(jobs.create, {
      title,
      contractId,
      ...days,
      bookings: [{ assetId, basis: 'logs' }],
    });
    await admin.call(jobs.start, { id: jobId });

    for (const day of upTo(DAYS_ON_A_JOB)) {
      const { id } = await admin.call(jobLogs.create, {
        assetId,
        date: daysAgo(firstDay - day),
        activities: [{ activity: 'working', to: '24:00', jobId }],
        fuel: { opening: index + day === 0 ? '500000' : undefined, burnt: '2000' },
        submit: true,
      });
      await approver.call(jobLogs.approve, { id });
    }
    await admin.call(jobs.complete, { id: jobId });
  }
  await makeAll('jobs', SLICE.jobs, charter, 1);
}
