import type { Tracking } from '@fairlead/contracts';
import { assign, queryPrepared, select, type UnitOfWork } from '@fairlead/service-kit';
import { HELD_LOT, LotEntity } from '../lots/lot.entity';
import { ReservationEntity } from '../reservations/reservation.entity';
import { BalanceEntity } from './balance.entity';
import { Bin } from './bin';
import { keyOf, type NamedPlace, type Place, type PlacedRecordEntity } from './placed-record.entity';

type Row = Omit<BalanceEntity, 'countedAt'> & {
  countedAt: Date | null;
  place: NamedPlace;
  tracking: Tracking;
  category: string | null;
};

export interface LockedBins {
  bins: Map<string, Bin>;
  /** Every serial number of these items that is in stock or in transit, in any warehouse. */
  serialsElsewhere: LotEntity[];
}

/**
 * Creates the balances that are missing. Every posting locks in the same order, so no two wait for each other:
 * balances by warehouse and item, then serial numbers by item. A balance's lock covers its lots and reservations.
 */
export async function lockBins(work: UnitOfWork, places: readonly Place[]): Promise<LockedBins> {
  const rows = await queryPrepared<Row[]>(
    work.db,
    `WITH locked AS (
       INSERT INTO balances AS balance (warehouse_id, item_id)
       SELECT DISTINCT * FROM unnest((SELECT $1::uuid[]), (SELECT $2::uuid[])) ORDER BY 1, 2
       ON CONFLICT (item_id, warehouse_id) DO UPDATE SET on_hand = balance.on_hand
       RETURNING *
     )
     SELECT locked.id, warehouse_id AS "warehouseId", item_id AS "itemId", on_hand AS "onHand", value, reserved,
            in_transit AS "inTransit", in_transit_value AS "inTransitValue", last_moved_on AS "lastMovedOn",
            counted_at AS "countedAt", counted_on AS "countedOn", item.tracking, item.category,
            json_build_object(
              'itemId', item.id, 'itemCode', item.code, 'itemName', item.name, 'unitCode', unit.code,
              'warehouseId', warehouse.id, 'warehouseCode', warehouse.code, 'warehouseName', warehouse.name,
              'divisionId', warehouse.division_id, 'vesselAssetId', warehouse.vessel_asset_id
            ) AS place
     FROM locked
     JOIN items AS item ON item.id = item_id
     JOIN units AS unit ON unit.id = item.unit_id
     JOIN warehouses AS warehouse ON warehouse.id = warehouse_id`,
    [places.map(({ warehouseId }) => warehouseId), places.map(({ itemId }) => itemId)],
  );
  const all = rows.map(({ place, tracking, category, countedAt, ...balance }) => {
    const counted = { countedAt: countedAt?.toISOString() ?? null };
    return new Bin(assign(new BalanceEntity(), { ...balance, ...counted }), place, tracking, category);
  });
  const bins = new Map(all.map((bin) => [keyOf(bin.place), bin]));

  const serialised = all.filter((bin) => bin.tracking === 'serial').map(({ place }) => place.itemId);
  await work.lockEach('serial numbers', serialised);

  const tracked = all.filter(({ tracking }) => tracking !== 'none').map(({ place }) => place);
  for (const lot of await lockWithin(work, LotEntity, tracked, HELD_LOT)) bins.get(keyOf(lot))?.lots.push(lot);

  const held = all.filter(({ balance }) => Number(balance.reserved) > 0).map(({ place }) => place);
  for (const reservation of await lockWithin(work, ReservationEntity, held, 'record.quantity > 0')) {
    bins.get(keyOf(reservation))?.reservations.push(reservation);
  }

  const serials = serialised.length > 0 ? await serialsOf(work, serialised) : [];
  return { bins, serialsElsewhere: serials.filter((serial) => !bins.has(keyOf(serial))) };
}

export async function lockWithin<Entity extends PlacedRecordEntity>(
  work: UnitOfWork,
  entity: new () => Entity,
  places: readonly Place[],
  condition: string,
): Promise<Entity[]> {
  if (places.length === 0) return [];
  const pairs = 'SELECT * FROM unnest(CAST(:itemIds AS uuid[]), CAST(:warehouseIds AS uuid[]))';
  return work.lockAll(entity, `(record.item_id, record.warehouse_id) IN (${pairs}) AND ${condition}`, {
    itemIds: places.map(({ itemId }) => itemId),
    warehouseIds: places.map(({ warehouseId }) => warehouseId),
  });
}

function serialsOf({ db }: UnitOfWork, itemIds: string[]): Promise<LotEntity[]> {
  return select(db, LotEntity, `record.item_id = ANY(:itemIds) AND ${HELD_LOT}`, { itemIds }).getMany();
}
