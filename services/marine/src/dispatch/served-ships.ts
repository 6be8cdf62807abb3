import type { ServedShip } from '@fairlead/contracts';
import { type Context, select, withinSharedReach } from '@fairlead/service-kit';
import { JobEntity } from '../jobs/job.entity';

const SHIPS_OFFERED = 20;
const NAME = `(lower(record.harbour ->> 'shipName') COLLATE "C")`;

/** A ship is remembered by her orders, so correcting her size on the last of them corrects it for the next. */
export function servedShips({ db, caller }: Context, nameBegins = ''): Promise<ServedShip[]> {
  const query = select(db, JobEntity, `record.harbour IS NOT NULL AND starts_with(${NAME}, lower(:nameBegins))`, {
    nameBegins,
  });
  withinSharedReach(query, caller, 'record.division_ids', 'record.vessel_asset_ids');
  return query
    .select("record.harbour ->> 'shipName'", 'shipName')
    .addSelect("record.harbour ->> 'grossTonnage'", 'grossTonnage')
    .addSelect("record.harbour ->> 'lengthMetres'", 'lengthMetres')
    .distinctOn([NAME])
    .orderBy(NAME)
    .addOrderBy('record.created_at', 'DESC')
    .limit(SHIPS_OFFERED)
    .getRawMany<ServedShip>();
}

export async function rememberedShip(context: Context, name: string): Promise<ServedShip | undefined> {
  const [first] = await servedShips(context, name);
  return first?.shipName.toLowerCase() === name.toLowerCase() ? first : undefined;
}
