import { holds } from '@fairlead/contracts';
import { type Span as Work, ShipTime, wordedBreaches } from '@fairlead/rules';
import { after, type Context, type Period, select } from '@fairlead/service-kit';
import { Between, In } from 'typeorm';
import { allTrips } from '../assignments/assignment.entity';
import type { Span } from '../jobs/booking-times';
import { BookingEntity } from '../jobs/job.entity';
import { RestDayEntity } from '../rest/rest-day.entity';
import { limitsOf } from '../rules/marine-rules.entity';
import type { VesselEntity } from '../vessels/vessel.entity';

function asWork({ startsAt, endsAt }: Span): Work {
  return { start: Date.parse(startsAt), end: Date.parse(endsAt) };
}

/**
 * Whose rest a job would break, on each of some boats. Hours are often written up days later, so where someone has
 * recorded nothing, or the time is still to come, the boat's other harbour jobs count as their work.
 */
export async function restBreachesFor(
  context: Context,
  vessels: readonly VesselEntity[],
  job: Span & { id: string; days: Period },
): Promise<(vessel: VesselEntity) => string[]> {
  const { db, caller, today } = context;
  const [limits, time] = [await limitsOf(context), new ShipTime(caller.company.timeZone)];
  const [from, to] = [after(job.days.from, { days: -8 }), after(job.days.to, { days: 1 })];
  const trips = await allTrips(context, job.days)
    .andWhere("trip.vessel_id = ANY(:ids) AND trip.status <> 'signed-off'", { ids: vessels.map(({ id }) => id) })
    .orderBy('trip.id')
    .getMany();
  const crewId = In(trips.map((trip) => trip.crewId));
  const recorded = await select(db, RestDayEntity, { crewId, date: Between(from, to) }).getMany();
  const booked = { assetId: In(vessels.map(({ assetId }) => assetId)), lastDay: Between(from, to), released: false };
  const otherJobs = await select(db, BookingEntity, booked)
    .andWhere('record.times IS NOT NULL AND record.document_id <> :id', { id: job.id })
    .getMany();

  return (vessel) =>
    trips
      .filter(({ vesselId }) => vesselId === vessel.id)
      .flatMap((trip) => {
        const days = recorded.filter((day) => day.crewId === trip.crewId);
        const isTheirWork = ({ assetId, firstDay }: BookingEntity): boolean =>
          assetId === vessel.assetId &&
          firstDay >= trip.startsOn &&
          (firstDay >= today || !days.some(({ date }) => date === firstDay));
        const work = [...days.flatMap(({ periods }) => periods), ...otherJobs.filter(isTheirWork).map(asWork)];
        const anyway = new Set(wordedBreaches(work, limits, time).map(({ id }) => id));
        const caused = wordedBreaches([...work, asWork(job)], limits, time).find(({ id }) => !anyway.has(id));
        if (!caused) return [];
        return holds(caller, 'crew.read') ? `${trip.crewName}, ${trip.rankName}. ${caused.message}` : trip.rankName;
      });
}
