import { type Drill, type DrillDue, drills, type Input, type Output, type Page } from '@fairlead/contracts';
import { drillsDue } from '@fairlead/rules';
import {
  type Call,
  codeAndNameAt,
  type Context,
  filter,
  Handles,
  paginate,
  search,
  select,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VesselEntity } from '../../vessels/vessel.entity';
import { crewAboard, dueRowsFor } from '../crew-aboard';
import { DrillEntity, DrillKindEntity, showDrill } from './drill.entity';

/** No interval is longer than a year, so an earlier drill matters only as the vessel's last of its kind. */
const STILL_MATTERS = `record.vessel_id = ANY(:ids) AND record.status = 'held'
  AND (record.held_on >= CAST(:today AS date) - 400 OR record.next_due_on IS NOT NULL)`;

export async function drillsDueAboard(
  context: Context,
  vessels: readonly VesselEntity[],
): Promise<(vessel: VesselEntity) => DrillDue[]> {
  const { db, today } = context;
  const named = { ids: vessels.map(({ id }) => id), today };
  const kinds = await select(db, DrillKindEntity, { active: true }).orderBy('record.name').getMany();
  const held = await select(db, DrillEntity, STILL_MATTERS, named).getMany();
  const crewOf = await crewAboard(context, vessels);
  const departures = await db.query<{ vesselId: string; day: string }[]>(
    `SELECT DISTINCT vessel_id AS "vesselId", CAST(filled_on AS text) AS day FROM filled_forms JOIN forms ON forms.id = form_id
     WHERE vessel_id = ANY($1) AND status = 'finished' AND due = 'before-departure' AND filled_on >= CAST($2 AS date) - 35`,
    [named.ids, today],
  );
  return (vessel) => {
    const isHers = ({ vesselId }: { vesselId: string }): boolean => vesselId === vessel.id;
    return drillsDue({
      kinds,
      today,
      crew: crewOf(vessel),
      drills: held.filter(isHers),
      departures: departures.filter(isHers).map(({ day }) => day),
    });
  };
}

@Controller()
export class DrillQueries {
  @Handles(drills.list)
  list(input: Input<typeof drills.list>, call: Call): Promise<Page<Drill>> {
    const query = select(call.db, DrillEntity);
    withinReach(query, call.caller, 'record');
    search(query, input.q, ['record.number', 'record.note', codeAndNameAt('record.kind_id', 'drill_kinds')]);
    filter(query, {
      'record.vessel_id = :value': input.vesselId,
      'record.held_on >= :value': input.from,
      'record.kind_id = (SELECT id FROM drill_kinds WHERE lower(code) = :value)': input.kind?.toLowerCase(),
    });
    return paginate(call, query, input, {
      sorts: { at: 'record.at' },
      toRow: (drill) => showDrill(drill, call.caller),
    });
  }

  @Handles(drills.get)
  async get({ id }: Input<typeof drills.get>, call: Call): Promise<Drill> {
    return showDrill(await call.get(DrillEntity, id), call.caller);
  }

  @Handles(drills.due)
  async due({ id }: Input<typeof drills.due>, call: Call): Promise<Output<typeof drills.due>> {
    const vessel = await call.get(VesselEntity, id);
    return dueRowsFor(call.caller, (await drillsDueAboard(call, [vessel]))(vessel));
  }
}
