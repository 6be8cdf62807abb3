import { assetNames, companyBasicsFeed, type EventOf, jobFeed } from '@fairlead/contracts';
import { copyRows, Listens, unavailable, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { rematchCosts } from '../bill-matches/rematch';
import { underPeriodLock } from '../books/period-lock';

/** Those that name only a job which has another vessel now. Any of them may be for her fuel. */
const COSTS_THAT_MOVE = `
  SELECT DISTINCT cost_id AS id FROM json_to_recordset($1) AS job (id uuid, "vesselId" uuid)
  LEFT JOIN copied_jobs AS known USING (id) JOIN postings ON job_id = job.id
  WHERE known.vessel_id IS DISTINCT FROM job."vesselId" AND asset_id IS NULL AND cost_kind IN ('direct', 'services')`;

type Company = Record<'baseCurrency' | 'timeZone', string>;

/** A listener has no caller to take the company's settings from. */
export async function companyOf({ db }: UnitOfWork): Promise<Company> {
  const [copy] = await db.query<Company[]>(
    'SELECT base_currency AS "baseCurrency", time_zone AS "timeZone" FROM copied_company',
  );
  if (!copy) throw unavailable('service-away', "The company's settings have not arrived yet. Try again shortly.");
  return copy;
}

/** An asset takes its costs along to another vessel, and a job takes them to another contract. These say where to. */
@Controller()
export class CopiesListener {
  @Listens({ name: 'company', feed: companyBasicsFeed, touches: [] })
  followCompany(events: EventOf<typeof companyBasicsFeed>[], work: UnitOfWork): Promise<void> {
    return copyRows(
      work,
      'copied_company',
      events.map(({ state }) => state),
    );
  }

  @Listens({ name: 'asset-tree', feed: assetNames, touches: ['Books'] })
  followAssets(events: EventOf<typeof assetNames>[], work: UnitOfWork): Promise<void> {
    const assets = events.map(({ state: { id, version, code, name, kind, divisionId, aboardId, ancestorIds } }) => ({
      id,
      version,
      code,
      name,
      kind,
      divisionId,
      aboardId,
      ancestorIds,
    }));
    return copyRows(work, 'copied_assets', assets);
  }

  @Listens({ name: 'jobs', feed: jobFeed, touches: ['Books'] })
  async followJobs(events: EventOf<typeof jobFeed>[], work: UnitOfWork): Promise<void> {
    const jobs = events.map(({ state: { aboardIds, ...job } }) => ({
      ...job,
      vesselId: aboardIds.length === 1 ? aboardIds[0] : null,
      vesselIds: aboardIds.toSorted(),
    }));
    const moved = await work.db.query<{ id: string }[]>(COSTS_THAT_MOVE, [JSON.stringify(jobs)]);
    await copyRows(work, 'copied_jobs', jobs);
    if (moved.length === 0) return;
    const { baseCurrency: currency } = await companyOf(work);
    const costIds = moved.map(({ id }) => id);
    await underPeriodLock(work, events, (_changed, lock) => rematchCosts({ work, lock, currency }, costIds));
  }
}
