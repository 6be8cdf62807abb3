import { z } from 'zod';
import { code, computed, figure, id, nothing, recordFields, removal } from '../platform/fields';
import { type ImportColumn, importKind, importOptions } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { Placed, placeFilters } from './stock';

export const StockLevel = Placed.extend({
  ...recordFields,
  minimum: computed,
  maximum: computed.nullable(),
  critical: z.boolean(),
});
export type StockLevel = z.infer<typeof StockLevel>;

const bounds = {
  minimum: figure,
  maximum: figure.nullish(),
  critical: z.boolean().optional().describe("Below its minimum, it warns on its vessel's readiness"),
};

const columns: ImportColumn[] = [
  { header: 'Warehouse', field: 'warehouseCode', aliases: ['warehouse code'], hint: "The warehouse's code" },
  { header: 'Item', field: 'itemCode', aliases: ['item code'], hint: "The item's code" },
  { header: 'Minimum', field: 'minimum', aliases: ['min'], type: 'number', hint: 'Free stock at or below this is low' },
  { header: 'Maximum', field: 'maximum', aliases: ['max'], type: 'number', hint: 'What a reorder fills up to' },
  {
    header: 'Critical',
    field: 'critical',
    type: 'yes-no',
    hint: "Yes for a spare whose lack warns on its vessel's readiness",
  },
];

export const stockLevels = {
  list: query({
    summary: 'List the minimum and maximum of items in warehouses',
    path: '/stock-levels',
    subject: 'inventory.stock-level.list',
    access: 'stock.read',
    input: z.object({ ...listFields(['item', 'warehouse'], 'item'), ...placeFilters }),
    output: pageOf(StockLevel),
    shows: ['Stock', 'Item', 'Unit', 'Warehouse'],
    sheet: { name: 'stock-levels', columns },
  }),
  set: command({
    summary: "Set an item's minimum and maximum in a warehouse",
    path: '/stock-levels',
    subject: 'inventory.stock-level.set',
    access: 'item.write',
    input: z.object({ itemId: id, warehouseId: id, ...bounds }),
    output: StockLevel,
    touches: ['Stock'],
  }),
  remove: command({
    summary: "Go back to the item's own reorder level in a warehouse",
    method: 'DELETE',
    path: '/stock-levels/:id',
    subject: 'inventory.stock-level.remove',
    access: 'item.write',
    input: removal,
    output: nothing,
    touches: ['Stock'],
  }),
};

export const stockLevelImport = importKind({
  name: 'stock-levels',
  service: 'inventory',
  access: 'item.write',
  touches: ['Stock'],
  columns,
  row: z.object({ warehouseCode: code, itemCode: code, ...bounds }),
  options: importOptions,
});
