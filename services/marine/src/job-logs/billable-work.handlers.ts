import {
  Activity,
  type BillableLog,
  billableWork,
  type BillableWork,
  cashForecast,
  type Input,
  type JobReference,
  MAX_BILLABLE_LOGS,
  type Output,
  reaches,
} from '@fairlead/contracts';
import { loggedDayOf, minutesIn } from '@fairlead/rules';
import { type Call, filter, Handles, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { BookingEntity, JobEntity } from '../jobs/job.entity';
import { signingOfHire, type WordOn, wordOnJobs } from '../sign-offs/signed-work';
import { JobLogEntity, LogShareEntity } from './job-log.entity';

type Logs = typeof billableWork.logs;

function toBillable(
  log: JobLogEntity,
  { jobId, jobNumber }: LogShareEntity,
  approvedAt: string,
  wordOn: WordOn,
): BillableLog {
  const own = log.activities.filter((activity) => activity.jobId === jobId);
  const sums = Activity.options.map(
    (name) => [name, minutesIn(own.filter(({ activity }) => activity === name))] as const,
  );
  return {
    ...log,
    logId: log.id,
    jobId,
    jobNumber,
    approvedAt,
    minutes: Object.fromEntries(sums.filter(([, minutes]) => minutes > 0)),
    quantities: log.quantities.filter((quantity) => quantity.jobId === jobId),
    signing: wordOn(jobId).stateOf(loggedDayOf(log, jobId)),
  };
}

/** What billing reads. It has checked that the caller may open the contract or the invoice. */
@Controller()
export class BillableWorkHandlers {
  @Handles(billableWork.lookUpJob)
  async lookUpJob({ id }: Input<typeof billableWork.lookUpJob>, { db, caller }: Call): Promise<JobReference | null> {
    const job = await select(db, JobEntity, { id }).getOne();
    return job && reaches(caller, job.describe()) ? job : null;
  }

  @Handles(billableWork.find)
  async find({ contractId, through }: Input<typeof billableWork.find>, call: Call): Promise<BillableWork> {
    const jobs = await select(call.db, JobEntity, { contractId }).select(['record.id', 'record.number']).getMany();
    const numbers = new Map(jobs.map(({ id, number }) => [id, number]));
    const jobIds = [...numbers.keys()];
    const booked = await select(call.db, BookingEntity, { documentId: In(jobIds) }).getMany();
    const bookings = booked.map((each) => ({
      ...each,
      jobId: each.documentId,
      jobNumber: numbers.get(each.documentId) ?? '',
    }));
    const hires = bookings.flatMap(({ onHireOn, ...booking }) =>
      onHireOn && onHireOn <= through ? { ...booking, onHireOn } : [],
    );
    const wordOn = await wordOnJobs(
      call,
      hires.map(({ jobId }) => jobId),
    );
    return { bookings, hires: hires.map((hire) => ({ ...hire, ...signingOfHire(hire, wordOn) })), jobs };
  }

  @Handles(cashForecast.bookedWork)
  booked(
    { from, to }: Input<typeof cashForecast.bookedWork>,
    { db }: Call,
  ): Promise<Output<typeof cashForecast.bookedWork>> {
    return db.query(
      `SELECT contract_id AS "contractId", number AS "jobNumber", asset_id AS "assetId",
         greatest(first_day, $1) AS from, least(last_day, off_hire_on, $2) AS to
       FROM bookings JOIN jobs AS job ON job.id = document_id
       WHERE status IN ('planned', 'active') AND contract_id IS NOT NULL AND harbour IS NULL AND NOT released
         AND greatest(first_day, $1) <= least(last_day, off_hire_on, $2)`,
      [from, to],
    );
  }

  @Handles(billableWork.logs)
  async logs({ contractId, through, invoiceId, after }: Input<Logs>, call: Call): Promise<Output<Logs>> {
    const { db } = call;
    const query = db
      .createQueryBuilder(LogShareEntity, 'share')
      .innerJoin(JobEntity, 'job', 'job.id = share.job_id AND job.contract_id = :contractId', { contractId })
      .innerJoin(JobLogEntity, 'log', "log.id = share.document_id AND log.status IN ('approved', 'invoiced')")
      .where('(share.invoice_id IS NULL OR share.invoice_id = :invoiceId)', { invoiceId: invoiceId ?? null })
      .andWhere('log.date <= :through AND job.harbour IS NULL', { through })
      .orderBy('share.id')
      .limit(MAX_BILLABLE_LOGS);
    filter(query, { 'share.id > :value': after });

    const shares = await query.getMany();
    const logs = await select(db, JobLogEntity, { id: In(shares.map(({ documentId }) => documentId)) }).getMany();
    const byId = new Map(logs.map((log) => [log.id, log]));
    const wordOn = await wordOnJobs(
      call,
      shares.map(({ jobId }) => jobId),
    );
    return {
      items: shares.flatMap((share) => {
        const log = byId.get(share.documentId);
        return log?.approvedAt ? toBillable(log, share, log.approvedAt, wordOn) : [];
      }),
      next: shares[MAX_BILLABLE_LOGS - 1]?.id ?? null,
    };
  }
}
