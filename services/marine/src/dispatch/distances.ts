import { type Fix, sites, tracks } from '@fairlead/contracts';
import { minutesAfter } from '@fairlead/rules';
import { type Call, ignoreOutage, select } from '@fairlead/service-kit';
import { BookingEntity, JobEntity } from '../jobs/job.entity';
import { METRES_IN_A_MILE, metresBetween } from '../tracks/legs';
import type { VesselEntity } from '../vessels/vessel.entity';
import type { HarbourJob } from './harbour-job';

type Place = Omit<Fix, 'at'>;

/** An older fix says little of where a harbour boat is, and a job of an earlier day as little. */
const FIX_MINUTES = 60;
const LAST_JOB_MINUTES = 24 * 60;

/** Where her last job before this one ends, and whether she has yet to get there. */
async function lastJobOf(
  { db }: Call,
  assetId: string,
  job: HarbourJob,
): Promise<{ place: string; isAhead: boolean } | null> {
  const { startsAt } = job.harbour;
  const booking = await select(db, BookingEntity, { assetId, released: false })
    .andWhere('record.times IS NOT NULL AND record.document_id <> :id', { id: job.id })
    .andWhere('record.ends_at BETWEEN :since AND :startsAt', {
      startsAt,
      since: minutesAfter(startsAt, -LAST_JOB_MINUTES),
    })
    .orderBy('record.ends_at', 'DESC')
    .limit(1)
    .getOne();
  const order = booking && (await select(db, JobEntity, { id: booking.documentId }).getOne())?.harbour;
  return order ? { place: order.to ?? order.from, isAhead: !booking.times?.backAt } : null;
}

/** The nautical miles from each boat to where a job begins. None is known while a service is away. */
export async function milesToJob(
  call: Call,
  vessels: readonly VesselEntity[],
  job: HarbourJob,
): Promise<(vessel: VesselEntity) => number | null> {
  const placed = (await call.ask(sites.placed, {}).catch(ignoreOutage)) ?? [];
  const siteNamed = (name = ''): Place | undefined =>
    placed.find((site) => site.name.toLowerCase() === name.toLowerCase());
  const start = siteNamed(job.harbour.from);
  if (!start) return () => null;

  const whereIs = async ({ assetId }: VesselEntity): Promise<Place | undefined> => {
    const last = await lastJobOf(call, assetId, job);
    if (last?.isAhead) return siteNamed(last.place);
    const lately = { assetId, from: minutesAfter(call.now, -FIX_MINUTES), to: call.now };
    return (await call.ask(tracks.over, lately).catch(ignoreOutage))?.fixes.at(-1) ?? siteNamed(last?.place);
  };
  const places = await Promise.all(vessels.map(whereIs));
  return (vessel) => {
    const place = places[vessels.indexOf(vessel)];
    return place ? Math.round((10 * metresBetween(place, start)) / METRES_IN_A_MILE) / 10 : null;
  };
}
