import { activitiesWith, daysTouched, LogDay, type TimesChange } from '@fairlead/rules';
import { assign, conflict, select, type UnitOfWork } from '@fairlead/service-kit';
import { isDeepStrictEqual } from 'node:util';
import { writeEntries } from '../job-logs/entries';
import { JobLogEntity } from '../job-logs/job-log.entity';
import type { Boat, HarbourJob } from './harbour-job';

/** The first log that a step from a device begins has the id by which that device knows it. */
async function newLog(work: UnitOfWork, boat: Boat, day: LogDay): Promise<JobLogEntity> {
  const { assetId, assetCode, assetName, divisionId, vesselAssetId } = boat;
  const { stepRecordId: id } = work;
  const isFree = id !== undefined && !(await select(work.db, JobLogEntity, { id }).getExists());
  return assign(new JobLogEntity(), {
    ...{ id: isFree ? id : undefined, assetId, assetCode, assetName, divisionId, vesselAssetId },
    ...{ date: day.date, dayMinutes: day.minutes },
  });
}

/** Writes a boat's times into her daily logs. One that was handed in is a draft again, to be checked anew. */
export async function logTimes(work: UnitOfWork, job: HarbourJob, boat: Boat, change: TimesChange): Promise<void> {
  const zone = work.caller.company.timeZone;
  for (const date of daysTouched(change, zone)) {
    const day = new LogDay(date, zone);
    const [stored] = await work.lockAll(JobLogEntity, { assetId: boat.assetId, date });
    const log = stored ?? (await newLog(work, boat, day));
    const { activities: before, isBilled } = log;
    writeEntries(log, { activities: activitiesWith(change, before, day) }, { day, jobs: [job], dials: undefined });
    if (isDeepStrictEqual(log.activities, before)) continue;
    if (isBilled) {
      throw conflict('log-billed', `${log.number} is on an invoice. Void that first, or credit the log's lines on it.`);
    }
    if (log.status === 'draft') await work.save(log);
    else {
      const reason = `Her times on ${job.number} have changed.`;
      await work.save(assign(log, { status: 'draft', approvedBy: null, approvedAt: null, reason }), 'reopened');
    }
  }
}
