import {
  dispatch,
  type HarbourOrderDraft,
  type Input,
  type Job,
  type MasterReference,
  quotedJobs,
} from '@fairlead/contracts';
import { faultIfAhead, toTheMinute } from '@fairlead/rules';
import {
  assertOwnDivision,
  assertOwnVessel,
  assign,
  type Call,
  conflict,
  copyNames,
  Handles,
  lookUpDivision,
  nextNumber,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { withItsDays } from '../jobs/booking-times';
import { assertFree } from '../jobs/bookings';
import { BookingEntity, JobEntity, jobMadeAlready } from '../jobs/job.entity';
import { assertInService } from '../jobs/project-outages';
import { showJob } from '../jobs/show-job';
import { clearToSail, type ReadinessBlockers, readinessBlockersOf } from '../jobs/vessel-checks';
import {
  asHarbourJob,
  assertNotInvoiced,
  assertOpen,
  boatsOf,
  boatsOnDuty,
  type HarbourJob,
  hasEnded,
  jobToDispatch,
  lockHarbourJob,
  orderedSpan,
  settle,
} from './harbour-job';
import { type AgreedOrder, agreeOrder } from './order-terms';

type Change = Input<typeof dispatch.change>;
type Cancellation = Input<typeof dispatch.cancel>;

interface Prepared extends AgreedOrder {
  division: MasterReference | null;
}

interface PreparedChange extends Prepared {
  /** Of the job that it was made from. */
  version: number;
  bookings: BookingEntity[];
  blockers: ReadinessBlockers;
}

async function prepareOrder(draft: HarbourOrderDraft, call: Call): Promise<Prepared> {
  assertOwnVessel(call.caller, null);
  return { ...(await agreeOrder(draft, call)), division: await lookUpDivision(draft, call) };
}

/** Boats that have yet to get under way move with the order. */
async function prepareChange(changes: Change, call: Call): Promise<PreparedChange> {
  const job = await jobToDispatch(call, changes.id);
  await assertNotInvoiced(call, job);
  const agreed = await agreeOrder(changes, call, job);
  const assigned = boatsOnDuty(job).length;
  if (agreed.order.boats < assigned) {
    throw refused('too-many-boats', `It has ${assigned} boats. Take one off it first.`, 'boats');
  }
  const span = withItsDays(orderedSpan(agreed.order), call.caller.company.timeZone);
  const bookings = boatsOf(job).map((boat) =>
    Object.assign(new BookingEntity(), boat, boat.times.underWayAt ? {} : span),
  );
  const held = bookings.filter(({ released }) => !released);
  await assertInService(call, held, job.lines);
  const blockers = await readinessBlockersOf(call, held, job.lines);
  return { ...agreed, version: job.version, bookings, blockers, division: await lookUpDivision(changes, call, job) };
}

async function fill(
  work: UnitOfWork,
  job: JobEntity,
  draft: Partial<HarbourOrderDraft>,
  prepared: Prepared,
): Promise<HarbourJob> {
  const { order, contract, customer, division } = prepared;
  const { divisionIds, company } = work.caller;
  const kept = draft.divisionId === undefined ? job.divisionId : null;
  const usual = contract?.divisionId ?? job.lines[0]?.divisionId ?? (divisionIds.length === 1 ? divisionIds[0] : null);
  assign(job, {
    harbour: order,
    note: draft.note,
    customerId: customer.id,
    customerName: customer.name,
    contractId: contract?.id ?? null,
    contractNumber: contract?.number ?? null,
    divisionId: division?.id ?? kept ?? usual,
  });
  assertOwnDivision(work.caller, job.divisionId);
  await copyNames(work, division ? [customer, division] : [customer]);
  return settle(asHarbourJob(job), company.timeZone);
}

async function readToCancel({ id }: Cancellation, call: Call): Promise<number> {
  const job = await jobToDispatch(call, id);
  if (job.status !== 'cancelled') assertOpen(job);
  await assertNotInvoiced(call, job);
  return job.version;
}

async function readToPrice({ id }: { id: string }, call: Call): Promise<number> {
  const job = await jobToDispatch(call, id);
  if (!hasEnded(job)) throw conflict('wrong-state', `${job.number} has not ended, so it has no price yet.`);
  await assertNotInvoiced(call, job);
  return job.version;
}

function timeOfCancellation(job: HarbourJob, { at }: Cancellation, { now }: UnitOfWork): string {
  const cancelledAt = toTheMinute(at ?? job.harbour.cancelledAt ?? now);
  const ahead = faultIfAhead(cancelledAt, Date.parse(now));
  if (ahead) throw refused(ahead.code, ahead.detail, 'at');
  const later = boatsOf(job).find(({ times }) => times.underWayAt && times.underWayAt > cancelledAt);
  if (later) throw refused('out-of-order', `${later.assetName} got under way after that. Check the times.`, 'at');
  return cancelledAt;
}

@Controller()
export class OrderingHandlers {
  @Handles(dispatch.order, prepareOrder)
  async order(draft: HarbourOrderDraft & { id?: string }, work: UnitOfWork, prepared: Prepared): Promise<Job> {
    const job = await fill(work, assign(new JobEntity(), { id: draft.id }), draft, prepared);
    job.number = await nextNumber(work, 'JOB', work.today);
    return showJob(work, (await work.save<JobEntity>(job, 'planned')).id);
  }

  @Handles(quotedJobs.order, prepareOrder)
  async orderAsQuoted(
    draft: Input<typeof quotedJobs.order>,
    work: UnitOfWork,
    prepared: Prepared,
  ): Promise<Job | JobEntity> {
    return (await jobMadeAlready(work, draft.id)) ?? this.order(draft, work, prepared);
  }

  @Handles(dispatch.change, prepareChange)
  async change(changes: Change, work: UnitOfWork, prepared: PreparedChange): Promise<Job> {
    const which = { id: changes.id, version: changes.version ?? prepared.version };
    const job: JobEntity = await lockHarbourJob(work, which, prepared.bookings);
    job.lines = prepared.bookings;
    await assertFree(work, await fill(work, job, changes, prepared));
    await work.save(job, 'changed', clearToSail(work, job, prepared.blockers, changes.overrideReason));
    return showJob(work, job.id);
  }

  /** A boat that is under way keeps her booking, and still taps when she is back. */
  @Handles(dispatch.cancel, readToCancel)
  async cancel(input: Cancellation, work: UnitOfWork, version: number): Promise<Job> {
    const job = await lockHarbourJob(work, { id: input.id, version: input.version ?? version });
    const cancelledAt = timeOfCancellation(job, input, work);
    for (const boat of boatsOf(job)) boat.released ||= !boat.times.underWayAt;
    job.harbour = { ...job.harbour, cancelledAt, cancellationWaived: input.waived ?? job.harbour.cancellationWaived };
    job.reason = input.reason;
    await work.save<JobEntity>(settle(job, work.caller.company.timeZone), 'cancelled');
    return showJob(work, job.id);
  }

  /** Billing prices a job whenever its order or its times change. */
  @Handles(dispatch.priceAgain, readToPrice)
  async priceAgain(input: Input<typeof dispatch.priceAgain>, work: UnitOfWork, version: number): Promise<Job> {
    const job = await lockHarbourJob(work, { id: input.id, version: input.version ?? version });
    job.harbour = { ...job.harbour, pricedAgainAt: work.now };
    return showJob(work, (await work.save<JobEntity>(job, 'priced-again')).id);
  }
}
