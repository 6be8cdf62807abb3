import { spareStock, type Store } from '@fairlead/contracts';
import type { Call } from '@fairlead/service-kit';
import type { AssetEntity } from '../register/asset.entity';

export function askForStores(call: Call, assets: readonly AssetEntity[]): Promise<Store[]> {
  const assetIds = [...new Set(assets.flatMap(({ lineage }) => lineage))];
  return call.ask(spareStock.stores, { assetIds, siteIds: [...new Set(assets.flatMap(({ siteId }) => siteId ?? []))] });
}

/** An asset's own stores are those of its vessel. Ashore, they are those on the asset itself, and then those at its site. */
export function storesOf({ vesselAssetId, lineage, siteId }: AssetEntity, stores: readonly Store[]): Store[] {
  if (vesselAssetId) return stores.filter((store) => store.vesselAssetId === vesselAssetId);
  return [
    ...stores.filter(({ assetId }) => assetId !== null && lineage.includes(assetId)),
    ...stores.filter((store) => store.siteId !== null && store.siteId === siteId),
  ];
}
