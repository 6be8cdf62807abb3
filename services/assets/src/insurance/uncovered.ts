import type { CoverGap } from '@fairlead/contracts';
import { type Context, dateAt, type Period, type Select, select } from '@fairlead/service-kit';
import { ArrayOverlap } from 'typeorm';
import { companyOf } from '../company/copied-company.entity';
import { AssetEntity } from '../register/asset.entity';
import { settingsOf } from '../settings/settings.entity';
import { gapsInCover } from './cover';
import { PolicyEntity } from './policy.entity';

/** The assets that ought to have cover: vessels, critical assets, and any that a policy names. The alias is `asset`. */
export function assetsToInsure({ db }: Context): Select<AssetEntity> {
  return db
    .createQueryBuilder(AssetEntity, 'asset')
    .where(
      `asset.active AND (asset.kind = 'vessel' OR asset.criticality = 'critical'
        OR asset.id IN (SELECT unnest(asset_ids) FROM insurance_policies WHERE NOT withdrawn))`,
    )
    .orderBy('cardinality(asset.ancestor_ids)')
    .addOrderBy('asset.code');
}

/** Those with a gap in the range. An asset is covered by its own policies and by those of what it is part of. */
export async function uncovered(
  context: Context,
  assets: AssetEntity[],
  range: Period,
): Promise<{ asset: AssetEntity; gaps: CoverGap[] }[]> {
  const { db } = context;
  const ids = [...new Set(assets.flatMap(({ lineage }) => lineage))];
  const policies = await select(db, PolicyEntity, { assetIds: ArrayOverlap(ids) }).getMany();
  const naming = new Map(ids.map((id): [string, PolicyEntity[]] => [id, []]));
  for (const policy of policies) policy.assetIds.forEach((id) => naming.get(id)?.push(policy));
  const { timeZone } = await companyOf(context);
  const { vesselCover } = await settingsOf(context);
  const dropping = await select(db, AssetEntity, "record.id = ANY(:ids) AND record.dropped_cover <> '{}'", { ids })
    .select(['record.id', 'record.droppedCover'])
    .getMany();
  const droppedBy = new Map(dropping.map(({ id, droppedCover }) => [id, Object.entries(droppedCover)]));

  return assets.flatMap((asset) => {
    const own = asset.lineage.flatMap((id) => naming.get(id) ?? []);
    const standing = own.filter(({ withdrawn }) => !withdrawn);
    const gaps = gapsInCover(standing, range, {
      // Nothing changes a policy once it is withdrawn, so its last change is that.
      withdrawn: own.filter(
        ({ withdrawn, startsOn, updatedAt }) => withdrawn && startsOn <= dateAt(updatedAt, timeZone),
      ),
      required: asset.kind === 'vessel' ? vesselCover : [],
      dropped: Object.fromEntries(asset.lineage.flatMap((id) => droppedBy.get(id) ?? [])),
    });
    return gaps.length > 0 ? { asset, gaps } : [];
  });
}
