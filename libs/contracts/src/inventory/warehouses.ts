import { z } from 'zod';
import { code, flag, id } from '../platform/fields';
import { divisionCell, divisionColumn, importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterListInput, masterOperations } from '../platform/masters';
import { query } from '../platform/operation';

export const Warehouse = Master.extend({
  divisionId: id.nullable().describe('Null for a warehouse that all divisions share'),
  divisionCode: z.string().nullable(),
  divisionName: z.string().nullable(),
  siteId: id.nullable(),
  siteCode: z.string().nullable(),
  siteName: z.string().nullable(),
  aboardId: id.nullable().describe('The asset of the vessel that it is in'),
  assetId: id.nullable().describe('The vessel or other asset that it is aboard. It has this or a site, never both'),
  assetCode: z.string().nullable(),
  assetName: z.string().nullable(),
});
export type Warehouse = z.infer<typeof Warehouse>;

const WarehouseDraft = MasterDraft.extend({
  divisionId: id.nullish().describe('That of its site or asset, where that has one'),
  siteId: id.nullish(),
  assetId: id.nullish(),
});

const columns = masterColumns('warehouse', [
  divisionColumn("A division's code. A warehouse with none is shared"),
  { header: 'Site', field: 'siteCode', hint: "A site's code, for a store ashore" },
  { header: 'Aboard', field: 'assetCode', aliases: ['vessel', 'asset'], hint: 'The code of a vessel or another asset' },
]);

const usual = masterOperations({
  noun: 'warehouse',
  service: 'inventory',
  read: 'warehouse.read',
  write: 'warehouse.write',
  tags: ['Warehouse'],
  record: Warehouse,
  draft: WarehouseDraft,
  columns,
});

export const warehouses = {
  ...usual,
  list: query({
    ...usual.list,
    input: masterListInput.extend({
      siteId: id.optional(),
      assetId: id.optional(),
      aboardId: id.optional().describe('Anywhere in the vessel with this asset'),
      located: flag.optional().describe('Whether it has a site or an asset'),
    }),
  }),
};

export const warehouseImport = importKind({
  name: 'warehouses',
  undoable: true,
  service: 'inventory',
  access: 'warehouse.write',
  touches: ['Warehouse'],
  columns,
  row: MasterDraft.extend({ divisionCode: divisionCell, siteCode: code.nullish(), assetCode: code.nullish() }),
  options: importOptions,
});
