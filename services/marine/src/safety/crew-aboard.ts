import { type Caller, holds } from '@fairlead/contracts';
import { type Joiner, joinersOf } from '@fairlead/rules';
import type { Context } from '@fairlead/service-kit';
import { allTrips, type AssignmentEntity } from '../assignments/assignment.entity';
import type { VesselEntity } from '../vessels/vessel.entity';

export type Aboard = AssignmentEntity & Joiner;

/** Who is aboard each of some vessels today. */
export async function crewAboard(
  context: Context,
  vessels: readonly VesselEntity[],
): Promise<(vessel: VesselEntity) => Aboard[]> {
  const { today } = context;
  const trips = await allTrips(context, { from: today, to: today })
    .andWhere('trip.vessel_id = ANY(:ids)', { ids: vessels.map(({ id }) => id) })
    .orderBy('trip.starts_on')
    .getMany();
  return ({ id }) =>
    joinersOf(
      trips.filter(({ vesselId }) => vesselId === id),
      today,
    );
}

/** Without leave to see the crew, only the vessel's own rows are shown. */
export function dueRowsFor<Row extends { crewId?: string }>(
  caller: Caller,
  rows: Row[],
): { items: Row[]; total: number } {
  const items = rows.filter(({ crewId }) => !crewId || holds(caller, 'crew.read'));
  return { items, total: items.length };
}
