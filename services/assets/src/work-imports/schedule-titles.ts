import { type Context, select } from '@fairlead/service-kit';
import type { AssetEntity } from '../register/asset.entity';
import { ScheduleEntity } from '../schedules/schedule.entity';

export type Titled = Pick<ScheduleEntity, 'id' | 'assetId' | 'title' | 'kind' | 'meterId' | 'active'>;

/** A file names a schedule by its asset and its title. Of two with one title, the one in force is meant. */
export async function schedulesByTitle(
  { db }: Context,
  assets: readonly AssetEntity[],
): Promise<(asset: AssetEntity, title: string) => Titled | undefined> {
  const schedules = await select(db, ScheduleEntity, 'record.asset_id = ANY(:ids)', { ids: assets.map(({ id }) => id) })
    .select(['id', 'asset_id AS "assetId"', 'title', 'kind', 'meter_id AS "meterId"', 'active'])
    .orderBy('active, id')
    .getRawMany<Titled>();
  const byTitle = new Map(schedules.map((each) => [each.assetId + each.title.toLowerCase(), each]));
  return ({ id }, title) => byTitle.get(id + title.toLowerCase());
}
