import { type AssetReference, assets, type Ownership } from '@fairlead/contracts';
import { type Call, type Context, copyRows, select, type UnitOfWork, usable } from '@fairlead/service-kit';
import { Any } from 'typeorm';
import { DeviceEntity } from './device.entity';
import { KnownAssetEntity } from './known-asset.entity';

export interface KnownAsset extends Ownership {
  id: string;
  name: string;
}

export function toKnownAsset(asset: AssetReference): KnownAssetEntity {
  return { ...asset, topId: asset.ancestorIds[0] ?? asset.id };
}

/** For what a command has just looked up, which may be ahead of its events. */
export function copyAssets(work: UnitOfWork, references: readonly AssetReference[]): Promise<void> {
  return copyRows(work, KnownAssetEntity, references.map(toKnownAsset));
}

export type KnownAssets = Map<string | null, KnownAsset>;

/** Every asset that the devices are or were mounted on. */
export async function assetsOf({ db }: Context, devices: readonly DeviceEntity[]): Promise<KnownAssets> {
  const ids = devices.flatMap(({ mountings }) => mountings.flatMap(({ assetId }) => assetId ?? []));
  const found = await select(db, KnownAssetEntity, { id: Any(ids) }).getMany();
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

/** A device goes with its asset to another division or vessel. */
export async function followAssets(work: UnitOfWork, ids: string[]): Promise<void> {
  const mounted = await work.lockAll(DeviceEntity, { assetId: Any(ids) });
  const known = await assetsOf(work, mounted);
  for (const device of mounted) {
    const { divisionId = null, vesselAssetId = null } = known.get(device.assetId) ?? {};
    Object.assign(device, { divisionId, vesselAssetId });
  }
  await work.saveAll(mounted);
}
