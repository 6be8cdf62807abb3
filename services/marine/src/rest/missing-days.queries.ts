import { type Input, MISSING_REST_DAYS, type Output, restHours } from '@fairlead/contracts';
import { after, type Call, Handles } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { signedDuring, tripsInReach } from '../assignments/assignment.entity';
import { VesselEntity } from '../vessels/vessel.entity';
import { RestLog } from './rest-log';

type Missing = typeof restHours.missing;

@Controller()
export class MissingRestQueries {
  @Handles(restHours.missing)
  async missing({ id }: Input<Missing>, call: Call): Promise<Output<Missing>> {
    await call.get(VesselEntity, id);
    const range = { from: after(call.today, { days: -MISSING_REST_DAYS }), to: call.today };
    const trips = await signedDuring(tripsInReach(call), range).andWhere('trip.vessel_id = :id', { id }).getMany();
    const names = new Map(trips.map(({ crewId, crewName }) => [crewId, crewName]));
    const log = await RestLog.of(call, [...names.keys()], range);

    const items = [...names]
      .map(([crewId, crewName]) => ({
        id: crewId,
        crewName,
        dates: log.blankDaysOf(crewId).filter((date) => log.tripAboard(id, crewId, date)),
      }))
      .filter(({ dates }) => dates.length > 0)
      .sort((a, b) => a.crewName.localeCompare(b.crewName));
    return { items, total: items.length };
  }
}
