import {
  type AssetReference,
  assets,
  type Input,
  type Job,
  type JobDraft,
  jobs,
  quotedJobs,
} from '@fairlead/contracts';
import {
  assertInOrder,
  assertOwnDivision,
  assign,
  type Call,
  copyNames,
  daysBetween,
  forbidden,
  Handles,
  nextNumber,
  type Period,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { LogShareEntity } from '../job-logs/job-log.entity';
import { assertFree, assertWorkIsKept, planBookings } from './bookings';
import { lookUpParties, type Parties } from './job-parties';
import { type BookingEntity, JobEntity, jobMadeAlready } from './job.entity';
import { jobLifecycle, lockJobTo } from './job.lifecycle';
import { lockAssetsOf } from './locks';
import { assertInService } from './project-outages';
import { isWhollyOwn, showJob } from './show-job';
import { clearToSail, type ReadinessBlockers, readinessBlockersOf } from './vessel-checks';

type Update = Input<typeof jobs.update>;

const LONGEST_JOB_DAYS = 3653;

interface Plan extends Parties {
  /** Of the job that it was made from. */
  version: number;
  days: Period;
  assets: AssetReference[];
  bookings: BookingEntity[];
  blockers: ReadinessBlockers;
}

async function plan(changes: Partial<JobDraft>, call: Call, job = new JobEntity()): Promise<Plan> {
  const days = assertInOrder({ from: changes.startsOn ?? job.startsOn, to: changes.endsOn ?? job.endsOn }, 'endsOn');
  if (daysBetween(days.from, days.to) > LONGEST_JOB_DAYS) {
    throw refused('job-too-long', 'A job lasts ten years at most. Give an earlier last day.', 'endsOn');
  }
  const parties = await lookUpParties(changes, days, call, job);
  const ids = changes.bookings?.map(({ assetId }) => assetId);
  const found = ids ? await call.ask(assets.lookUp, { ids }) : [];
  const bookings = planBookings(job, { days, zone: call.caller.company.timeZone, assets: found }, changes.bookings);

  await assertInService(call, bookings, job.lines);
  // A job that has started would otherwise be a way to book a vessel with no check.
  const blockers = job.status === 'active' ? await readinessBlockersOf(call, bookings, job.lines) : [];
  return { ...parties, version: job.version, days, assets: found, bookings, blockers };
}

async function planChange(changes: Update, call: Call): Promise<Plan> {
  const job = await call.get(JobEntity, changes.id);
  jobLifecycle.assertCan('edit', job);
  assertWhollyOwn(job, call);
  return plan(changes, call, job);
}

function assertWhollyOwn(job: JobEntity, { caller }: Call | UnitOfWork): void {
  if (isWhollyOwn(job, caller)) return;
  throw forbidden('other-division', `${job.number} reaches beyond where you work, so you cannot change it.`);
}

@Controller()
export class JobPlanningHandlers {
  @Handles(jobs.create, (draft, call) => plan(draft, call))
  async create(draft: JobDraft & { id?: string }, work: UnitOfWork, planned: Plan): Promise<Job> {
    await lockAssetsOf(work, planned.bookings);
    const job = assign(new JobEntity(), { id: draft.id });
    await apply(work, job, draft, planned);
    job.number = await nextNumber(work, 'JOB', work.today);
    return showJob(work, (await work.save(job, 'planned')).id);
  }

  @Handles(quotedJobs.check)
  async check(draft: JobDraft, call: Call): Promise<Record<string, never>> {
    const job = new JobEntity();
    job.book((await plan(draft, call)).bookings);
    await assertFree(call, job);
    return {};
  }

  @Handles(quotedJobs.plan, (draft, call) => plan(draft, call))
  async planAsQuoted(draft: Input<typeof quotedJobs.plan>, work: UnitOfWork, planned: Plan): Promise<Job | JobEntity> {
    return (await jobMadeAlready(work, draft.id)) ?? this.create(draft, work, planned);
  }

  @Handles(jobs.update, planChange)
  async update(changes: Update, work: UnitOfWork, planned: Plan): Promise<Job> {
    const which = { id: changes.id, version: changes.version ?? planned.version };
    const job = await lockJobTo('edit', work, which, planned.bookings);
    await assertWorkIsKept(work, job, planned.bookings);
    const changesContract = changes.contractId !== undefined && changes.contractId !== job.contractId;
    if (planned.customer !== undefined || changesContract) await assertUnbilled(work, job);
    await apply(work, job, changes, planned);
    await work.save(job, 'changed', clearToSail(work, job, planned.blockers, changes.overrideReason));
    return showJob(work, job.id);
  }

  @Handles(jobs.cancel)
  async cancel(input: Input<typeof jobs.cancel>, work: UnitOfWork): Promise<Job> {
    const job = await lockJobTo('cancel', work, input);
    assertWhollyOwn(job, work);
    await assertWorkIsKept(work, job, []);
    for (const booking of job.lines) booking.released = true;
    await work.save(assign(job, { status: 'cancelled', reason: input.reason }), 'cancelled');
    return showJob(work, job.id);
  }
}

/** Billing keeps the days of hire that it has billed by contract, so another contract would bill them again. */
async function assertUnbilled({ db }: UnitOfWork, job: JobEntity): Promise<void> {
  const isBilled = await select(db, LogShareEntity, { jobId: job.id, invoiceId: Not(IsNull()) }).getExists();
  const isHiredOut = job.contractId !== null && job.lines.some(({ onHireOn }) => onHireOn);
  if (!isBilled && !isHiredOut) return;
  const detail = `${job.number} has invoiced logs or plant on hire, so its customer and contract stay. Plan a new job.`;
  throw refused('job-billed', detail, 'contractId');
}

async function apply(work: UnitOfWork, job: JobEntity, changes: Partial<JobDraft>, planned: Plan): Promise<void> {
  const { contract, customer, site, division, days, bookings } = planned;
  const usualDivisionId = contract?.divisionId ?? bookings[0]?.divisionId ?? null;
  const keepsDivision = job.version > 0 && changes.divisionId === undefined;

  assign(job, {
    title: changes.title,
    note: changes.note,
    startsOn: days.from,
    endsOn: days.to,
    customerId: customer?.id,
    customerName: customer?.name,
    contractId: contract && contract.id,
    contractNumber: contract && contract.number,
    siteId: site && site.id,
    divisionId: keepsDivision ? job.divisionId : (division?.id ?? usualDivisionId),
  });
  assertOwnDivision(work.caller, job.divisionId);
  job.book(bookings);
  await assertFree(work, job);
  await copyNames(work, [...planned.assets, ...[customer, site, division].flatMap((named) => named ?? [])]);
}
