import { type BoatTimes, dispatch, type Input, type Job } from '@fairlead/contracts';
import { assertPossible, minutesAfter, withTap, withTimes } from '@fairlead/rules';
import {
  assign,
  type Call,
  clock,
  conflict,
  earlierOf,
  Handles,
  laterOf,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type Span, withItsDays } from '../jobs/booking-times';
import { nameOfJob } from '../jobs/bookings';
import { BookingEntity, JobEntity } from '../jobs/job.entity';
import { showJob } from '../jobs/show-job';
import { clearToSail, type ReadinessBlockers, readinessBlockersOf } from '../jobs/vessel-checks';
import {
  asHarbourJob,
  assertNotInvoiced,
  type Boat,
  boatOf,
  expectedSpan,
  type HarbourJob,
  lockHarbourJob,
  settle,
} from './harbour-job';
import { logTimes } from './log-times';

type Tapping = Input<typeof dispatch.tap>;
type Setting = Input<typeof dispatch.setTimes>;

/** Instants are stored as text that sorts by time, and a boat that is not back yet is out until after all of them. */
const NOT_BACK = '9';

async function assertOneJobAtATime(work: UnitOfWork, { id, assetId, assetName, times }: Boat): Promise<void> {
  if (!times.underWayAt) return;
  // Only what is recorded of this job counts, so that one which was forgotten can be entered after later ones.
  const end = laterOf(times.backAt ?? times.letGoAt ?? times.madeFastAt ?? '', minutesAfter(times.underWayAt, 1));
  const other = await select(work.db, BookingEntity, { assetId })
    .andWhere('record.id <> :id AND record.times IS NOT NULL', { id })
    .andWhere(`coalesce(record.times ->> 'backAt', '${NOT_BACK}') COLLATE "C" > :start`, { start: times.underWayAt })
    .andWhere(`record.times ->> 'underWayAt' COLLATE "C" < :end`, { end })
    .limit(1)
    .getOne();
  if (!other) return;
  const remedy = other.times?.backAt ? 'Correct the times of one of them.' : 'Record first that she is back.';
  throw conflict('on-another-job', `${assetName} is out on ${await nameOfJob(work, other.documentId)} then. ${remedy}`);
}

/** Her booking follows her times, as far as her other bookings leave room. Running late never stops a tap. */
async function followTimes(work: UnitOfWork, job: HarbourJob, boat: Boat): Promise<void> {
  const wanted = expectedSpan(job.harbour, boat.times);
  const held = { startsAt: laterOf(wanted.startsAt, boat.startsAt), endsAt: earlierOf(wanted.endsAt, boat.endsAt) };
  const isTaken = await select(work.db, BookingEntity, { assetId: boat.assetId, released: false })
    .andWhere('record.id <> :id', { id: boat.id })
    .andWhere('tstzrange(record.starts_at, record.ends_at) && tstzrange(:startsAt, :endsAt)', wanted)
    .getExists();
  const span: Span = isTaken ? held : wanted;
  if (span.startsAt < span.endsAt) assign<BookingEntity>(boat, withItsDays(span, work.caller.company.timeZone));
}

async function record(work: UnitOfWork, job: HarbourJob, boat: Boat, after: BoatTimes): Promise<void> {
  const { shipName } = job.harbour;
  const before = boat.times;
  assertPossible(after, job.harbour, clock.instant());
  boat.times = after;
  await assertOneJobAtATime(work, boat);
  await followTimes(work, job, boat);
  await logTimes(work, job, boat, { jobId: job.id, shipName, before, after });
}

/**
 * She was checked when she was assigned, and is again as she leaves. A tap from a device, or with a time, says what has
 * happened already, and that is always written down.
 */
async function checkAsSheLeaves({ id, assetId, tap, at }: Tapping, call: Call): Promise<ReadinessBlockers> {
  if (tap !== 'under-way' || at || call.caller.step) return [];
  const job = asHarbourJob(await call.get(JobEntity, id));
  const boat = boatOf(job, assetId, call);
  if (boat.times.underWayAt || job.override) return [];
  return readinessBlockersOf(call, [assign(boat, { firstDay: call.today, lastDay: call.today })]);
}

async function checkNotInvoiced({ id }: Setting, call: Call): Promise<void> {
  await assertNotInvoiced(call, await call.get(JobEntity, id));
}

async function save(work: UnitOfWork, job: HarbourJob): Promise<Job> {
  const was = job.status;
  const { status } = settle(job, work.caller.company.timeZone);
  const hasStarted = was === 'planned' && status === 'active';
  const hasCompleted = was !== 'completed' && status === 'completed';
  await work.save<JobEntity>(job, hasCompleted ? 'completed' : hasStarted ? 'started' : 'recorded-times');
  return showJob(work, job.id);
}

@Controller()
export class TimesHandlers {
  /** It takes no version, since each master taps only for their own boat. */
  @Handles(dispatch.tap, checkAsSheLeaves)
  async tap({ id, assetId, tap, at }: Tapping, work: UnitOfWork, blockers: ReadinessBlockers): Promise<Job> {
    const job = await lockHarbourJob(work, { id });
    const boat = boatOf(job, assetId, work);
    clearToSail(work, job, blockers, null);
    await record(work, job, boat, withTap(boat.times, tap, at ?? work.now));
    return save(work, job);
  }

  @Handles(dispatch.setTimes, checkNotInvoiced)
  async setTimes({ id, version, boats }: Setting, work: UnitOfWork): Promise<Job> {
    const job = await lockHarbourJob(work, { id, version });
    for (const [at, draft] of boats.entries()) {
      const boat = boatOf(job, draft.assetId, work, `boats.${at}.assetId`);
      await record(work, job, boat, withTimes(boat.times, draft));
    }
    return save(work, job);
  }
}
