import { type BoatTimes, harbourCharges, type HarbourOrder } from '@fairlead/contracts';
import { minutesAfter, progressOf } from '@fairlead/rules';
import {
  assertOwnVessel,
  assign,
  type Call,
  conflict,
  type Context,
  dateAt,
  forbidden,
  known,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { type Span, withItsDays } from '../jobs/booking-times';
import { type BookingEntity, JobEntity } from '../jobs/job.entity';
import { lockJobWithAssets } from '../jobs/locks';
import { bookingsInReach, isWhollyOwn } from '../jobs/show-job';

export type Boat = BookingEntity & { times: BoatTimes };
export type HarbourJob = JobEntity & { harbour: HarbourOrder; lines: Boat[] };

export function asHarbourJob(job: JobEntity): HarbourJob {
  if (job.harbour) return job as HarbourJob;
  throw refused('not-a-harbour-job', `${job.number} is no harbour job. Change it on its own page.`);
}

export async function lockHarbourJob(
  work: UnitOfWork,
  which: { id: string; version?: number },
  joining: readonly BookingEntity[] = [],
): Promise<HarbourJob> {
  await lockJobWithAssets(work, which.id, joining);
  return asHarbourJob(await work.lock(JobEntity, which));
}

export function boatsOf(job: HarbourJob): Boat[] {
  return job.lines;
}

/** Those that count towards the order. */
export function boatsOnDuty(job: HarbourJob): Boat[] {
  return boatsOf(job).filter(({ times }) => !times.stoodDown);
}

export function boatOf(job: HarbourJob, assetId: string, { caller }: Context, field = 'assetId'): Boat {
  const boat = bookingsInReach(job, caller).find((booking) => booking.assetId === assetId);
  return known(boat as Boat | undefined, 'boat', field);
}

export function hasEnded({ status }: JobEntity): boolean {
  return status === 'completed' || status === 'cancelled';
}

export function assertOpen(job: JobEntity): void {
  if (hasEnded(job)) throw conflict('wrong-state', `${job.number} is ${job.status} already.`);
}

/** The job as a dispatcher's preparing step reads it. */
export async function jobToDispatch(call: Call, id: string): Promise<HarbourJob> {
  const job = asHarbourJob(await call.get(JobEntity, id));
  assertOwnVessel(call.caller, null);
  if (isWhollyOwn(job, call.caller)) return job;
  throw forbidden('other-division', `${job.number} reaches beyond where you work, so you cannot change it.`);
}

/** A draft invoice follows the job, since it is priced again before it is issued. An issued one can't. */
export async function assertNotInvoiced(call: Call, job: JobEntity): Promise<void> {
  const { number } = hasEnded(job) ? await call.ask(harbourCharges.issuedInvoice, { id: job.id }) : { number: null };
  if (!number) return;
  throw conflict('job-billed', `${job.number} is billed on ${number}. Credit its lines there, or void it, first.`);
}

export function orderedSpan({ startsAt, minutes }: Pick<HarbourOrder, 'startsAt' | 'minutes'>): Span {
  return { startsAt, endsAt: minutesAfter(startsAt, minutes) };
}

/** Her own times once she is under way. Until she is back, she is taken to need as long as was ordered. */
export function expectedSpan(order: HarbourOrder, { underWayAt, backAt }: BoatTimes): Span {
  if (!underWayAt) return orderedSpan(order);
  const endsAt = backAt ?? minutesAfter(underWayAt, order.minutes);
  return { startsAt: underWayAt, endsAt: endsAt > underWayAt ? endsAt : minutesAfter(underWayAt, 1) };
}

/** Brings what follows from the order and the boats' times up to date. */
export function settle(job: HarbourJob, zone: string): HarbourJob {
  const { harbour: order } = job;
  const times = boatsOf(job).map((boat) => boat.times);
  const spans = [orderedSpan(order), ...job.lines, ...times.map((each) => expectedSpan(order, each))];
  const days = spans.map((span) => withItsDays(span, zone)).flatMap(({ firstDay, lastDay }) => [firstDay, lastDay]);
  const { status, endedAt } = progressOf(order.boats, times);
  assign<JobEntity>(job, {
    title: `${order.shipName}, ${[order.from, order.to].filter(Boolean).join(' to ')}`,
    startsOn: days.toSorted().at(0),
    endsOn: days.toSorted().at(-1),
    status: order.cancelledAt ? 'cancelled' : status,
    completedOn: endedAt && !order.cancelledAt ? dateAt(endedAt, zone) : null,
  }).book(job.lines);
  return job;
}
