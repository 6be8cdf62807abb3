import {
  type Input,
  type Page,
  type SigningStanding,
  type SignOff,
  type SignOffOutcome,
  signOffs,
  type WorkStatement,
} from '@fairlead/contracts';
import { asShown, assertHasWork, confirmedBy, partsOf, standingOf } from '@fairlead/rules';
import {
  assign,
  type Call,
  type Context,
  filter,
  Handles,
  known,
  loadByIds,
  notFound,
  paginate,
  personOf,
  search,
  select,
  type UnitOfWork,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { spanOf } from '../jobs/booking-times';
import { BookingEntity, JobEntity } from '../jobs/job.entity';
import { lockJobAlone } from '../jobs/locks';
import { about, isInReach, type JobWork, signOffsInReach, signOffsOn, workSeenBy } from './job-work';
import { SignOffEntity } from './sign-off.entity';

type Answering = Input<typeof signOffs.sign>;

/** The job that a command names. One out of the caller's reach is as good as unknown. */
export async function namedJob(context: Context, id: string): Promise<JobEntity> {
  const query = select(context.db, JobEntity, { id });
  withinSharedReach(query, context.caller, 'record.division_ids', 'record.vessel_asset_ids');
  return context.get(JobEntity, known(await query.getOne(), 'job', 'jobId').id);
}

export async function standingFor(context: Context, work: JobWork): Promise<SigningStanding> {
  const { job } = work;
  const given = signOffsInReach(await signOffsOn(context, [job.id]), job, context.caller);
  return { ...standingOf(work, given), jobNumber: job.number, customerName: job.customerName };
}

/**
 * What was signed with no link is kept as it was shown, since the representative has long gone ashore. If the office
 * has changed the work meanwhile, the signature shows as no longer valid.
 */
async function statementOf(context: Context, work: JobWork, shown: WorkStatement | undefined): Promise<WorkStatement> {
  const { caller } = context;
  if (!shown) return (await standingFor(context, work)).statement;
  if (caller.step) return { ...shown, parts: shown.parts.filter((part) => isInReach(part, work.job, caller)) };
  return confirmedBy(shown, { ...work.job, parts: partsOf(work).map((part) => asShown(part, work)) });
}

async function record(work: UnitOfWork, outcome: SignOffOutcome, input: Answering): Promise<SignOff> {
  const { jobId, logId, statement: shown, ...answer } = input;
  await lockJobAlone(work, jobId);
  const job = await namedJob(work, jobId);
  const done = await workSeenBy(work, job, logId);
  const statement = await statementOf(work, done, shown);
  assertHasWork(statement, job.number);

  const signOff = assign(new SignOffEntity(), {
    ...answer,
    // A log that has left the job since can't show it, so the job does.
    ...about(job, done.logs.length > 0 ? logId : null, statement),
    ...{ id: work.stepRecordId, outcome, statement, at: work.now, takenBy: personOf(work.caller) },
  });
  return { ...(await work.save(signOff, signOff.action)), actions: [] };
}

@Controller()
export class SignOffHandlers {
  @Handles(signOffs.sign)
  sign(input: Answering, work: UnitOfWork): Promise<SignOff> {
    return record(work, 'signed', input);
  }

  @Handles(signOffs.dispute)
  dispute(input: Input<typeof signOffs.dispute>, work: UnitOfWork): Promise<SignOff> {
    return record(work, 'disputed', input);
  }

  @Handles(signOffs.standing)
  async standing({ id, logId }: Input<typeof signOffs.standing>, call: Call): Promise<SigningStanding> {
    const work = await workSeenBy(call, await call.get(JobEntity, id), logId);
    if (logId && work.logs.length === 0) throw notFound();
    return standingFor(call, work);
  }

  @Handles(signOffs.list)
  async list({ from, ...input }: Input<typeof signOffs.list>, call: Call): Promise<Page<SignOff>> {
    const { db, caller } = call;
    const query = select(db, SignOffEntity);
    withinSharedReach(query, caller, 'record.division_ids', 'record.vessel_asset_ids');
    search(query, input.q, ['record.job_number', 'record.name']);
    filter(query, {
      'record.job_id = :value': input.jobId,
      ':value = ANY(record.vessel_asset_ids)': input.vesselAssetId,
      'record.outcome = :value': input.outcome,
      'record.at >= :value': from && spanOf({ from, to: from }, caller.company.timeZone).startsAt,
    });
    const page = await paginate(call, query, input, { sorts: { at: 'record.at' }, toRow: (signOff) => signOff });

    const jobIds = page.items.map(({ jobId }) => jobId);
    const bookings = await select(db, BookingEntity, { documentId: In(jobIds) }).getMany();
    const jobs = await loadByIds(db, JobEntity, jobIds);
    for (const job of jobs) job.lines = bookings.filter(({ documentId }) => documentId === job.id);
    const items = page.items.map(({ statement, ...signOff }) => {
      const job = jobs.find(({ id }) => id === signOff.jobId) as JobEntity;
      const parts = statement.parts.filter((part) => isInReach(part, job, caller));
      return { ...signOff, drawing: undefined, statement: { ...statement, parts }, actions: [] };
    });
    return { ...page, items };
  }
}
