import { type EventOf, jobFeed } from '@fairlead/contracts';
import { copyRows, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { rematchCosts } from '../bill-matches/rematch';
import { underPeriodLock } from '../books/period-lock';
import { companyOf, CopiedJobEntity } from './copies.entities';

/** Those that name only a job which has another vessel now. Any of them may be for her fuel. */
const COSTS_THAT_MOVE = `
  SELECT DISTINCT cost_id AS id FROM json_to_recordset($1) AS job (id uuid, "vesselId" uuid)
  LEFT JOIN copied_jobs AS known USING (id) JOIN postings ON job_id = job.id
  WHERE known.vessel_id IS DISTINCT FROM job."vesselId" AND asset_id IS NULL AND cost_kind IN ('direct', 'services')`;

/** A job takes its costs along to another contract or vessel. */
@Controller()
export class JobsListener {
  @Listens({ name: 'jobs', feed: jobFeed, touches: ['Books'] })
  async followJobs(events: EventOf<typeof jobFeed>[], work: UnitOfWork): Promise<void> {
    const jobs = events.map(({ state: { vesselAssetIds, ...job } }): CopiedJobEntity => ({
      ...job,
      vesselId: vesselAssetIds.length === 1 ? (vesselAssetIds[0] ?? null) : null,
      vesselIds: vesselAssetIds.toSorted(),
    }));
    const moved = await work.db.query<{ id: string }[]>(COSTS_THAT_MOVE, [JSON.stringify(jobs)]);
    await copyRows(work, CopiedJobEntity, jobs);
    if (moved.length === 0) return;
    const { baseCurrency: currency } = await companyOf(work);
    const costIds = moved.map(({ id }) => id);
    await underPeriodLock(work, events, (_changed, lock) => rematchCosts({ work, lock, currency }, costIds));
  }
}
