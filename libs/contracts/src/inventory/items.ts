import { z } from 'zod';
import type { Feed } from '../platform/events';
import { code, computed, figure, id, leadTime, nothing, oneOf, percentage, quantity, text } from '../platform/fields';
import { type ImportColumn, importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterListInput, masterOperations } from '../platform/masters';
import { query } from '../platform/operation';

export const MAX_PACKS = 20;

export const ItemKind = z.enum(['stock', 'service']);
export type ItemKind = z.infer<typeof ItemKind>;

export const Tracking = z.enum(['none', 'lot', 'serial']);
export type Tracking = z.infer<typeof Tracking>;

export const ItemUnit = z.object({
  unitId: id,
  unitCode: z.string(),
  decimals: z.int(),
  factor: computed.describe('How many stock units one of these holds'),
});
export type ItemUnit = z.infer<typeof ItemUnit>;

export const Pack = z.object({ unitId: id, quantity: quantity.describe('How many stock units it holds') });
export type Pack = z.infer<typeof Pack>;

export const Item = Master.extend({
  kind: ItemKind.describe('A service is bought and received, and never stocked'),
  category: z.string().nullable(),
  makerPartNumber: z.string().nullable(),
  barcode: z.string().nullable(),
  vendorNumbers: z.array(z.object({ vendorId: id, vendorName: z.string(), number: z.string() })),
  successorId: id.nullable().describe('What directly replaced it'),
  leadDays: z.int().nullable().describe('From an order to its delivery'),
  preferredVendorId: id.nullable(),
  preferredVendorCode: z.string().nullable(),
  preferredVendorName: z.string().nullable(),
  unitId: id,
  unitCode: z.string(),
  packs: z.array(Pack),
  units: z.array(ItemUnit).describe('All that it can be ordered or issued in. The stock unit comes first'),
  tracking: Tracking,
  reorderLevel: computed.nullable().describe('Its minimum in a warehouse that sets none'),
  receiptTolerance: computed.nullable().describe("A percentage. The company's applies when it is null"),
});
export type Item = z.infer<typeof Item>;

const ItemDraft = MasterDraft.extend({
  unitId: id,
  kind: ItemKind.optional(),
  category: text(60).nullish(),
  makerPartNumber: text(80).nullish(),
  barcode: text(80).nullish(),
  preferredVendorId: id.nullish(),
  leadDays: leadTime.nullish(),
  packs: z.array(Pack).max(MAX_PACKS, `An item has at most ${MAX_PACKS} pack sizes`).optional(),
  tracking: Tracking.optional(),
  reorderLevel: figure.nullish(),
  receiptTolerance: percentage.nullish(),
});

const columns: ImportColumn[] = [
  ...masterColumns('item', [
    {
      header: 'Unit',
      field: 'unitCode',
      aliases: ['uom', 'unit of measure'],
      hint: 'The code of the unit that it is stocked in',
    },
    {
      header: 'Reorder level',
      field: 'reorderLevel',
      type: 'number',
      hint: 'Its minimum in a warehouse that sets none',
    },
    { header: 'Kind', field: 'kind', type: 'word', hint: 'Stock or service. New items are stock unless stated' },
    { header: 'Category', field: 'category', aliases: ['item group'], hint: 'Any words, such as Filters' },
    {
      header: "Maker's part number",
      field: 'makerPartNumber',
      aliases: ['part number', 'mpn'],
      hint: 'It can be searched for',
    },
    { header: 'Barcode', field: 'barcode', aliases: ['ean', 'gtin'], hint: 'No two items share one' },
    { header: 'Preferred vendor', field: 'preferredVendorCode', hint: "A vendor's code" },
    { header: 'Tracking', field: 'tracking', type: 'word', hint: 'None, lot or serial' },
    {
      header: 'Receipt tolerance',
      field: 'receiptTolerance',
      type: 'number',
      hint: "The percentage that may arrive over an order, or empty for the company's",
    },
  ]),
  {
    header: 'Lead days',
    field: 'leadDays',
    aliases: ['lead time'],
    type: 'number',
    hint: 'From an order to its delivery',
  },
];

const usual = masterOperations({
  noun: 'item',
  service: 'inventory',
  read: 'item.read',
  write: 'item.write',
  tags: ['Item', 'Unit'],
  record: Item,
  draft: ItemDraft,
  columns,
});

export const items = {
  ...usual,
  list: query({
    ...usual.list,
    input: masterListInput.extend({
      kind: ItemKind.optional(),
      category: text(60).optional(),
      preferredVendorId: id.optional(),
      warehouseId: id.optional().describe('Those that this warehouse has stocked, or sets a minimum for'),
      barcode: text(80).optional().describe('An exact barcode'),
      lacking: z
        .enum(['preferred-vendor'])
        .optional()
        .describe('Active items with a minimum, and nobody to reorder from'),
    }),
  }),
  categories: query({
    summary: 'List the categories that items have',
    path: '/item-categories',
    subject: 'inventory.item.categories',
    access: 'item.read',
    input: nothing,
    output: z.object({ items: z.array(z.object({ name: z.string(), itemCount: z.int() })) }),
    shows: ['Item'],
  }),
};

export const itemCategoryFeed = {
  source: 'inventory',
  recordTypes: ['item'],
  state: z.object({ id, version: z.int(), category: z.string().nullable() }),
} satisfies Feed;

export const itemImport = importKind({
  name: 'items',
  undoable: true,
  service: 'inventory',
  access: 'item.write',
  touches: ['Item'],
  columns,
  row: ItemDraft.omit({ unitId: true, preferredVendorId: true, packs: true }).extend({
    unitCode: code,
    preferredVendorCode: code.nullish(),
    kind: oneOf(ItemKind).optional(),
    tracking: oneOf(Tracking).optional(),
  }),
  options: importOptions,
});

export const packSizeImport = importKind({
  name: 'pack-sizes',
  service: 'inventory',
  access: 'item.write',
  exportedWith: 'item.read',
  touches: ['Item'],
  columns: [
    { header: 'Item', field: 'itemCode', aliases: ['item code'], hint: "The item's code" },
    { header: 'Pack', field: 'unitCode', aliases: ['unit', 'pack unit'], hint: 'The code of a unit, such as BOX' },
    {
      header: 'Quantity',
      field: 'quantity',
      aliases: ['qty', 'pack size'],
      type: 'number',
      hint: "How many of the item's own unit the pack holds",
    },
  ],
  row: z.object({ itemCode: code, unitCode: code, quantity }),
  options: importOptions,
});
