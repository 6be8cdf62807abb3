import { type AssetReference, assets, dispatch, type Input, type Job } from '@fairlead/contracts';
import { NO_TIMES } from '@fairlead/rules';
import {
  assign,
  type Call,
  conflict,
  copyNames,
  Handles,
  refused,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { withItsDays } from '../jobs/booking-times';
import { assertFree } from '../jobs/bookings';
import { BookingEntity, type JobEntity } from '../jobs/job.entity';
import { assertInService } from '../jobs/project-outages';
import { showJob } from '../jobs/show-job';
import { clearToSail, type ReadinessBlockers, readinessBlockersOf } from '../jobs/vessel-checks';
import {
  assertOpen,
  type Boat,
  boatOf,
  boatsOf,
  boatsOnDuty,
  type HarbourJob,
  jobToDispatch,
  lockHarbourJob,
  orderedSpan,
  settle,
} from './harbour-job';

type Assigning = Input<typeof dispatch.assign>;
type Unassigning = Input<typeof dispatch.unassign>;

interface Checked {
  /** Of the job that she was checked for. */
  version: number;
  asset: AssetReference;
  booking: BookingEntity;
  blockers: ReadinessBlockers;
}

/** A boat that joins a job which is under way is needed from now, whatever she was doing when it began. */
function spanFor({ harbour, status }: HarbourJob, { now, caller }: Call): ReturnType<typeof withItsDays> {
  const ordered = orderedSpan(harbour);
  const isRunning = status === 'active' && ordered.startsAt < now && now < ordered.endsAt;
  return withItsDays(isRunning ? { ...ordered, startsAt: now } : ordered, caller.company.timeZone);
}

async function check({ id, assetId }: Assigning, call: Call): Promise<Checked> {
  const job = await jobToDispatch(call, id);
  assertOpen(job);
  const asset = usable((await call.ask(assets.lookUp, { ids: [assetId] }))[0], 'asset', 'assetId');
  const { code: assetCode, name: assetName, kind, divisionId, vesselAssetId } = asset;
  if (kind !== 'vessel') throw refused('not-a-vessel', `${assetName} is no vessel. Choose a boat.`, 'assetId');
  const booking = assign(new BookingEntity(), {
    ...{ assetId, assetCode, assetName, isVessel: true, divisionId, vesselAssetId, times: NO_TIMES },
    ...spanFor(job, call),
  });
  await assertInService(call, [booking], []);
  return { version: job.version, asset, booking, blockers: await readinessBlockersOf(call, [booking]) };
}

/** What she has done stays on the job, since her log names it. */
function takeOff(job: HarbourJob, boat: Boat): void {
  if (boat.times.underWayAt) Object.assign(boat, { released: true, times: { ...boat.times, stoodDown: true } });
  else job.book(boatsOf(job).filter((other) => other !== boat));
}

function putOn(job: HarbourJob, booking: BookingEntity): void {
  const earlier = boatsOf(job).find(({ assetId }) => assetId === booking.assetId);
  if (earlier?.times.stoodDown === false) {
    throw conflict('assigned-already', `${booking.assetName} is on ${job.number} already.`, 'assetId');
  }
  const onDuty = boatsOnDuty(job).map(({ assetName }) => assetName);
  if (onDuty.length >= job.harbour.boats) {
    const detail = `${job.number} has all its boats: ${onDuty.join(', ')}. Swap one, or order another.`;
    throw conflict('has-its-boats', detail, 'assetId');
  }
  if (earlier) Object.assign(earlier, { released: false, times: { ...earlier.times, stoodDown: false } });
  else job.book([...boatsOf(job), booking]);
  job.divisionId ??= booking.divisionId;
}

async function readJob({ id }: Unassigning, call: Call): Promise<number> {
  return (await jobToDispatch(call, id)).version;
}

@Controller()
export class AssigningHandlers {
  @Handles(dispatch.assign, check)
  async assign(
    { id, version, replacesId, overrideReason }: Assigning,
    work: UnitOfWork,
    checked: Checked,
  ): Promise<Job> {
    const job = await lockHarbourJob(work, { id, version: version ?? checked.version }, [checked.booking]);
    assertOpen(job);
    if (replacesId) takeOff(job, boatOf(job, replacesId, work, 'replacesId'));
    putOn(job, checked.booking);
    await assertFree(work, settle(job, work.caller.company.timeZone));
    await copyNames(work, [checked.asset]);
    await work.save<JobEntity>(job, 'assigned-a-boat', clearToSail(work, job, checked.blockers, overrideReason));
    return showJob(work, id);
  }

  @Handles(dispatch.unassign, readJob)
  async unassign({ id, version, assetId }: Unassigning, work: UnitOfWork, readAt: number): Promise<Job> {
    const job = await lockHarbourJob(work, { id, version: version ?? readAt });
    assertOpen(job);
    takeOff(job, boatOf(job, assetId, work));
    await work.save<JobEntity>(settle(job, work.caller.company.timeZone), 'took-a-boat-off');
    return showJob(work, id);
  }
}
