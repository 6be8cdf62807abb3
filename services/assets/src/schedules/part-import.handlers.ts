import { type CatalogueItem, type CatalogueWarehouse, MAX_PARTS, pmSchedulePartImport } from '@fairlead/contracts';
import {
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type FileOf,
  type ImportCounts,
  Imports,
  itemsByCode,
  type Outcome,
  refused,
  type StoredRow,
  type StoredRows,
  type UnitOfWork,
  usable,
  warehouseCodesOf,
  warehousesByCode,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetEntity, inUse } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { plannedPart } from './job-plan';
import { lockScheduleTitled } from './schedule-import.handlers';
import type { ScheduleEntity } from './schedule.entity';
import { saveSchedule } from './schedules.handlers';

type Kind = typeof pmSchedulePartImport;

const PLANNED_PARTS = `
  SELECT schedule.division_id, schedule.vessel_asset_id, schedule.warehouse_id AS "warehouseId",
    asset.code AS "assetCode", title, part.*
  FROM pm_schedules AS schedule JOIN assets AS asset ON asset.id = schedule.asset_id,
    jsonb_to_recordset(schedule.parts) AS part ("itemCode" text, quantity numeric)
  WHERE asset.active`;

interface Stores {
  items: CodeIndex<CatalogueItem>;
  warehouses: CodeIndex<CatalogueWarehouse>;
}

async function lookUpStores(call: Call, file: FileOf<Kind>): Promise<Stores> {
  const named = await file.mentioned(({ itemCode, warehouseCode }) => ({ itemCode, warehouseCode }));
  return {
    items: await itemsByCode(call, named('itemCode')),
    warehouses: await warehousesByCode(call, named('warehouseCode')),
  };
}

/** Undefined where the schedule keeps the one that it has. */
function storeFor(schedule: ScheduleEntity, { warehouses }: Stores, code?: string): CatalogueWarehouse | undefined {
  const field = 'warehouseCode';
  if (code === undefined) {
    if (schedule.warehouseId !== null) return undefined;
    throw refused('warehouse-required', 'Name the warehouse that the parts come from.', field);
  }
  const warehouse = warehouses.known(code, 'warehouse', field);
  if (warehouse.id === schedule.warehouseId) return undefined;
  if (schedule.parts.length === 0) return usable(warehouse, 'warehouse', field);
  throw refused('other-warehouse', `Its other parts come from ${schedule.warehouseName}, so this one must too.`, field);
}

@Controller()
export class PartImportHandlers {
  @Imports(pmSchedulePartImport, lookUpStores)
  async import(batch: BatchOf<Kind>, work: UnitOfWork, stores: Stores): Promise<ImportCounts> {
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes: batch.column('assetCode') }));

    const outcomes = await batch.accept(async (row, number): Promise<Outcome> => {
      const asset = inUse(assets.known(row.assetCode, 'asset', 'assetCode'), 'assetCode');
      const schedule = await lockScheduleTitled(work, asset, row.title);
      if (!schedule) {
        throw refused('unknown-schedule', `${asset.label} has no schedule ${row.title}. Import that first.`, 'title');
      }
      const item = stores.items.known(row.itemCode, 'item', 'itemCode');
      batch.assertFirst(number, `${schedule.id} ${item.id}`, 'itemCode');

      const at = schedule.parts.findIndex(({ itemId }) => itemId === item.id);
      const part = plannedPart(at < 0 ? usable(item, 'item', 'itemCode') : item, row.quantity, 'part');
      const parts = at < 0 ? [...schedule.parts, part] : schedule.parts.with(at, part);
      if (parts.length > MAX_PARTS) throw refused('too-many-parts', `At most ${MAX_PARTS} parts.`, 'itemCode');

      await saveSchedule(
        work,
        schedule,
        asset,
        {},
        { parts, warehouse: storeFor(schedule, stores, row.warehouseCode) },
      );
      return at < 0 ? 'created' : 'updated';
    });
    return countsOf(outcomes);
  }

  @Exports(pmSchedulePartImport)
  async *export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, PLANNED_PARTS).select('*').orderBy('"assetCode", title, "itemCode"');
    withinReach(query, call.caller, 'fact');
    for await (const parts of fetchInBatches<StoredRow<Kind> & { warehouseId: string }>(call, query)) {
      const warehouses = await warehouseCodesOf(call, parts);
      yield parts.map((part) => ({ ...part, warehouseCode: warehouses.get(part.warehouseId) }));
    }
  }
}
