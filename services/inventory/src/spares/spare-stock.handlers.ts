import {
  type CriticalShortage,
  type Input,
  MAX_CRITICAL_SHORTAGES,
  type Output,
  spareStock,
  type SpareStock,
  type Store,
} from '@fairlead/contracts';
import {
  assertOwnDivision,
  type Call,
  factsFrom,
  filter,
  Handles,
  select,
  sumOf,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type ItemEntity, itemsOn } from '../items/item.entity';
import { keyOf } from '../ledger/placed-record.entity';
import { StockLevelEntity } from '../stock-levels/stock-level.entity';
import { levelFor, lockLevels } from '../stock-levels/stock-levels.handlers';
import { WarehouseEntity, warehouseInReach } from '../warehouses/warehouse.entity';
import { chainAfter, latestAfter } from './successors';

type Asked<Name extends keyof typeof spareStock> = Input<(typeof spareStock)[Name]>;

const ITEMS_WITH_ALTERNATIVES = `
  SELECT item.id AS "itemId", item.code AS "itemCode", item.name AS "itemName", unit.code AS "unitCode",
    item.maker_part_number AS "makerPartNumber", item.lead_days AS "leadDays", ${latestAfter('item')} AS "successorId",
    ARRAY(SELECT CAST(id AS text) FROM items WHERE id = ANY(item.equivalent_ids) AND active) AS "equivalentIds"
  FROM items AS item JOIN units AS unit ON unit.id = item.unit_id
  WHERE item.id IN (
    SELECT unnest(asked.equivalent_ids || asked.id || ${latestAfter('asked')}) FROM items AS asked WHERE asked.id = ANY($1))`;

const HOLDINGS = `
  SELECT balance.item_id, balance.on_hand, balance.reserved, balance.in_transit, level.minimum, level.critical,
    warehouse.name, warehouse.division_id, warehouse.vessel_asset_id, warehouse.id = ANY(:warehouseIds) AS is_own
  FROM balances AS balance
  JOIN warehouses AS warehouse ON warehouse.id = balance.warehouse_id
  LEFT JOIN stock_levels AS level ON level.item_id = balance.item_id AND level.warehouse_id = balance.warehouse_id
  WHERE balance.item_id = ANY(:itemIds)`;

const NO_STOCK = {
  aboard: '0',
  reserved: '0',
  inTransit: '0',
  minimum: null,
  critical: false,
  elsewhere: '0',
  elsewhereIn: [],
};

/** What has replaced a spare does its job, so it counts towards the minimum. */
const withSuccessors = (column: string): string => `(${chainAfter('item')}
  SELECT trim_scale(coalesce(sum(${column}), 0)) FROM balances
  WHERE warehouse_id = level.warehouse_id AND item_id = ANY(ARRAY(SELECT id FROM chain) || item.id))`;

const CRITICAL_LEVELS = `
  SELECT level.id, level.minimum, level.maximum, warehouse.division_id, warehouse.vessel_asset_id,
    item.id AS "itemId", item.code AS "itemCode", item.name AS "itemName", unit.code AS "unitCode",
    warehouse.id AS "warehouseId", warehouse.code AS "warehouseCode", warehouse.name AS "warehouseName",
    ${withSuccessors('on_hand')} AS "onHand", ${withSuccessors('in_transit')} AS "inTransit",
    (SELECT json_build_object('id', latest.id, 'code', latest.code, 'name', latest.name, 'unitCode', unit.code)
     FROM items AS latest WHERE latest.id = ${latestAfter('item')}) AS successor
  FROM stock_levels AS level
  JOIN items AS item ON item.id = level.item_id
  JOIN units AS unit ON unit.id = item.unit_id
  JOIN warehouses AS warehouse ON warehouse.id = level.warehouse_id
  WHERE level.critical AND warehouse.active AND (item.active OR item.successor_id IS NOT NULL)`;

@Controller()
export class SpareStockHandlers {
  @Handles(spareStock.stores)
  stores({ assetIds, siteIds }: Asked<'stores'>, { db, caller }: Call): Promise<Store[]> {
    const isThere =
      'record.vessel_asset_id = ANY(:assetIds) OR record.asset_id = ANY(:assetIds) OR record.site_id = ANY(:siteIds)';
    const query = select(db, WarehouseEntity, `record.active AND (${isThere})`, { assetIds, siteIds }).orderBy(
      'record.code',
    );
    withinReach(query, caller, 'record', { shared: true });
    return query.getMany();
  }

  @Handles(spareStock.of)
  async of(asked: Asked<'of'>, call: Call): Promise<SpareStock[]> {
    const items = await call.db.query<SpareStock[]>(ITEMS_WITH_ALTERNATIVES, [asked.itemIds]);
    const hasSome = 'NOT is_own AND on_hand > reserved';
    const holdings = factsFrom(call, HOLDINGS, { ...asked, itemIds: items.map(({ itemId }) => itemId) })
      .select('item_id', 'itemId')
      .addSelect(sumOf('on_hand', 'is_own'), 'aboard')
      .addSelect(sumOf('reserved', 'is_own'), 'reserved')
      .addSelect(sumOf('in_transit', 'is_own'), 'inTransit')
      .addSelect('sum(minimum) FILTER (WHERE is_own)', 'minimum')
      .addSelect('coalesce(bool_or(critical AND is_own), false)', 'critical')
      .addSelect(sumOf('on_hand - reserved', hasSome), 'elsewhere')
      .addSelect(
        `coalesce(json_agg(name ORDER BY on_hand - reserved DESC, name) FILTER (WHERE ${hasSome}), '[]')`,
        'elsewhereIn',
      )
      .groupBy('item_id');
    withinReach(holdings, call.caller, 'fact', { shared: true });
    const held = new Map((await holdings.getRawMany<SpareStock>()).map((row) => [row.itemId, row]));
    return items.map((item) => {
      const stock = held.get(item.itemId) ?? NO_STOCK;
      return { ...item, ...stock, elsewhereIn: stock.elsewhereIn.slice(0, 3) };
    });
  }

  @Handles(spareStock.criticalShortages)
  async criticalShortages(
    { vesselAssetId }: Asked<'criticalShortages'>,
    call: Call,
  ): Promise<Output<typeof spareStock.criticalShortages>> {
    const query = factsFrom(call, CRITICAL_LEVELS)
      .select('*')
      .where('"onHand" < minimum')
      .orderBy('"warehouseName", "itemCode"');
    withinReach(query, call.caller, 'fact', { shared: true });
    filter(query, { 'vessel_asset_id = :value': vesselAssetId });
    const found = await query.limit(MAX_CRITICAL_SHORTAGES + 1).getRawMany<CriticalShortage>();
    return { items: found.slice(0, MAX_CRITICAL_SHORTAGES), more: found.length > MAX_CRITICAL_SHORTAGES };
  }

  @Handles(spareStock.copyLevels)
  async copyLevels({ stores }: Asked<'copyLevels'>, work: UnitOfWork): Promise<{ copied: number }> {
    let copied = 0;
    for (const { fromId, toId } of stores) {
      const [from, to] = [await warehouseInReach(work, fromId), await warehouseInReach(work, toId)];
      assertOwnDivision(work.caller, to.divisionId);
      const originals = await select(work.db, StockLevelEntity, { warehouseId: from.id }).getMany();
      const items = await itemsOn(work, originals);
      const existing = await lockLevels(
        work,
        originals.map(({ itemId }) => ({ itemId, warehouseId: to.id })),
      );
      const copies = originals
        .filter(({ itemId }) => !existing.has(keyOf({ itemId, warehouseId: to.id })))
        .map((original) => levelFor(existing, items.get(original.itemId) as ItemEntity, to, original));
      await work.saveAll(copies);
      copied += copies.length;
    }
    return { copied };
  }
}
