import { assets, type MasterReference, sites } from '@fairlead/contracts';
import { assign, type Call, copiedNames, known, refused, type UnitOfWork, usable } from '@fairlead/service-kit';
import { copiedById, type CopiedMaster } from '../copied-masters/copied-masters';
import type { PlacedRecordEntity } from '../ledger/placed-record.entity';
import { LotEntity } from '../lots/lot.entity';
import { ReservationEntity } from '../reservations/reservation.entity';
import { StockLevelEntity } from '../stock-levels/stock-level.entity';
import { WarehouseEntity } from './warehouse.entity';

/** What a change says of where a warehouse is. What it leaves out stays as it is. */
export interface WarehouseLocation {
  division?: MasterReference | null;
  site?: CopiedMaster | null;
  asset?: CopiedMaster | null;
}

/** Asks the assets service for the site or the asset that a field names. */
export async function lookUpSiteOrAsset(noun: 'site' | 'asset', id: string, call: Call): Promise<CopiedMaster> {
  const found = await call.ask((noun === 'site' ? sites : assets).lookUp, { ids: [id] });
  return known(found[0], noun, `${noun}Id`);
}

/** `suffix` ends the names of the fields to blame: `siteId` on a form, and `siteCode` in a file. */
export async function setLocation(
  work: UnitOfWork,
  warehouse: WarehouseEntity,
  { division, site, asset }: WarehouseLocation,
  suffix: 'Id' | 'Code',
): Promise<void> {
  const before = { ...warehouse };
  if (division && division.id !== before.divisionId) usable(division, 'division', `division${suffix}`);
  if (site && site.id !== before.siteId) usable(site, 'site', `site${suffix}`);
  if (asset && asset.id !== before.assetId) usable(asset, 'asset', `asset${suffix}`);

  assign(warehouse, {
    divisionId: division && division.id,
    divisionCode: division && division.code,
    divisionName: division && division.name,
    siteId: site && site.id,
    siteCode: site && site.code,
    siteName: site && site.name,
    assetId: asset && asset.id,
    assetCode: asset && asset.code,
    assetName: asset && asset.name,
  });
  if (warehouse.siteId && warehouse.assetId) {
    throw refused('two-places', 'A warehouse is at a site or aboard an asset. Give one of the two.', `asset${suffix}`);
  }

  const hostId = warehouse.siteId ?? warehouse.assetId;
  const hasMoved = hostId !== (before.siteId ?? before.assetId) || warehouse.divisionId !== before.divisionId;
  const host = hostId && hasMoved ? await copiedById(work, hostId) : undefined;
  if (host?.divisionId && warehouse.divisionId && host.divisionId !== warehouse.divisionId) {
    const detail = `${host.name} belongs to another division. Leave the division empty to take that one.`;
    throw refused('other-division', detail, `division${suffix}`);
  }
  if (host?.divisionId) warehouse.divisionId = host.divisionId;
  if (hasMoved) warehouse.vesselAssetId = host?.vesselAssetId ?? null;
  if (warehouse.version > 0 && hasMoved) await takeStockAlong(work, warehouse);
}

/** A store goes with its site or asset, when that passes to another division or is fitted to another vessel. */
export async function followSitesAndAssets(work: UnitOfWork, siteAndAssetIds: readonly string[]): Promise<void> {
  const isAtOneOfThem = 'record.site_id = ANY(:siteAndAssetIds) OR record.asset_id = ANY(:siteAndAssetIds)';
  for (const warehouse of await work.lockAll(WarehouseEntity, isAtOneOfThem, { siteAndAssetIds })) {
    const host = await copiedById(work, warehouse.siteId ?? warehouse.assetId ?? '');
    const vesselAssetId = host?.vesselAssetId ?? null;
    const divisionId = host?.divisionId ?? warehouse.divisionId;
    if (vesselAssetId === warehouse.vesselAssetId && divisionId === warehouse.divisionId) continue;

    const copy = (await copiedNames(work, [divisionId])).get(divisionId);
    const division = { divisionCode: copy?.code, divisionName: copy?.name };
    await takeStockAlong(work, await work.save(assign(warehouse, { vesselAssetId, divisionId, ...division })));
  }
}

/** Search, the calendar and the audit trail learn who may see a lot only from its own events. */
async function takeStockAlong(work: UnitOfWork, { id, divisionId, vesselAssetId }: WarehouseEntity): Promise<void> {
  for (const entity of [LotEntity, ReservationEntity, StockLevelEntity]) {
    const records = await work.lockAll<PlacedRecordEntity>(entity, { warehouseId: id });
    await work.saveAll(records.map((record) => assign(record, { divisionId, vesselAssetId })));
  }
}
