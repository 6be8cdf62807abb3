import { assetNames, type AssetReference, assets, type Belonging, type EventOf } from '@fairlead/contracts';
import { type Call, type Context, Listens, type UnitOfWork, usable } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any } from 'typeorm';
import { DeviceEntity } from './device.entity';

export interface KnownAsset extends Belonging {
  id: string;
  name: string;
}

/** Events feed the copy, and so do look-ups, which may be ahead of them: the highest version wins. */
export async function copyAssets({ db }: UnitOfWork, references: readonly AssetReference[]): Promise<void> {
  const rows = references.map(({ id, version, name, ancestorIds, divisionId, aboardId }) => ({
    id,
    version,
    name,
    top_id: ancestorIds[0] ?? id,
    division_id: divisionId,
    aboard_id: aboardId,
  }));
  await db.query(
    `INSERT INTO known_assets AS copy
     SELECT DISTINCT ON (id) * FROM json_populate_recordset(NULL::known_assets, $1) ORDER BY id, version DESC
     ON CONFLICT (id) DO UPDATE SET (version, name, top_id, division_id, aboard_id) =
       (excluded.version, excluded.name, excluded.top_id, excluded.division_id, excluded.aboard_id)
     WHERE excluded.version > copy.version`,
    [JSON.stringify(rows)],
  );
}

export type KnownAssets = Map<string | null, KnownAsset>;

/** Every asset that the devices are or were mounted on. */
export async function assetsOf({ db }: Context, devices: readonly DeviceEntity[]): Promise<KnownAssets> {
  const found = await db.query<KnownAsset[]>(
    'SELECT id, name, division_id AS "divisionId", aboard_id AS "aboardId" FROM known_assets WHERE id = ANY($1)',
    [devices.flatMap(({ mountings }) => mountings.flatMap(({ assetId }) => assetId ?? []))],
  );
  return new Map(found.map((asset) => [asset.id, asset]));
}

export async function lookUpAsset(
  { assetId }: { assetId?: string | null },
  call: Call,
): Promise<AssetReference | null> {
  if (!assetId) return null;
  const [asset] = await call.ask(assets.lookUp, { ids: [assetId] });
  return usable(asset, 'asset', 'assetId');
}

@Controller()
export class AssetsListener {
  /** A device goes with its asset to another division or vessel. */
  @Listens({ name: 'assets', feed: assetNames, touches: ['Device'] })
  async follow(events: EventOf<typeof assetNames>[], work: UnitOfWork): Promise<void> {
    const changed = events.map(({ state }) => state);
    await copyAssets(work, changed);

    const ids = changed.map(({ id }) => id);
    const mounted = await work.lockAll(DeviceEntity, { assetId: Any(ids) });
    const known = await assetsOf(work, mounted);
    for (const device of mounted) {
      const { divisionId = null, aboardId = null } = known.get(device.assetId) ?? {};
      Object.assign(device, { divisionId, aboardId });
    }
    await work.saveAll(mounted);
  }
}
