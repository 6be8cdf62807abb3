import { z } from 'zod';
import { atVersion, byId, code, computed, id, oneOf, text } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { importKind, importOptions } from '../platform/imports';
import { command, download, query } from '../platform/operation';
import { Item } from './items';

export const MAX_REFERENCES = 20;

export const RelatedItem = Item.pick({ id: true, code: true, name: true, unitCode: true }).extend({
  free: computed.nullable().describe('On hand and not reserved, in the warehouse asked about'),
});
export type RelatedItem = z.infer<typeof RelatedItem>;

export const ItemReferences = Item.pick({ id: true, version: true, actions: true, vendorNumbers: true }).extend({
  successor: RelatedItem.nullable().describe('What directly replaced it'),
  latest: RelatedItem.nullable().describe('The end of its chain of successors'),
  predecessors: z.array(RelatedItem),
  equivalents: z.array(RelatedItem),
});
export type ItemReferences = z.infer<typeof ItemReferences>;

const vendorNumber = text(80).min(1, 'Required');

export const itemReferences = {
  get: query({
    summary: "Get an item's successor, its equivalents and its vendors' numbers",
    path: '/items/:id/references',
    subject: 'inventory.item.references',
    access: 'item.read',
    input: byId.extend({ warehouseId: id.optional() }),
    output: ItemReferences,
    shows: ['Item', 'Stock'],
  }),
  update: command({
    summary: 'Change those of them that are sent. An item is an equivalent of its equivalents too',
    method: 'PATCH',
    path: '/items/:id/references',
    subject: 'inventory.item.update-references',
    access: 'item.write',
    input: atVersion.extend({
      successorId: id.nullish(),
      equivalentIds: z.array(id).max(MAX_REFERENCES).optional(),
      vendorNumbers: z
        .array(z.object({ vendorId: id, number: vendorNumber }))
        .max(MAX_REFERENCES)
        .optional(),
    }),
    output: ItemReferences,
    touches: ['Item'],
  }),
  label: download({
    summary: "Print an item's QR label, for its bin",
    path: '/items/:id/label',
    subject: 'inventory.item.label',
    access: 'item.read',
    input: byId,
    output: StoredFile,
  }),
};

export const vendorNumberImport = importKind({
  name: 'vendor-numbers',
  title: "Vendors' part numbers",
  service: 'inventory',
  access: 'item.write',
  exportedWith: 'item.read',
  touches: ['Item'],
  columns: [
    { header: 'Item', field: 'itemCode', aliases: ['item code'], hint: "The item's code" },
    { header: 'Vendor', field: 'vendorCode', aliases: ['supplier'], hint: "The vendor's code" },
    {
      header: 'Number',
      field: 'number',
      aliases: ['part number', 'article number'],
      hint: "The vendor's own number for it",
    },
  ],
  row: z.object({ itemCode: code, vendorCode: code, number: vendorNumber }),
  options: importOptions,
});

export const itemAlternativeImport = importKind({
  name: 'item-alternatives',
  title: 'Successors and equivalents',
  service: 'inventory',
  access: 'item.write',
  exportedWith: 'item.read',
  touches: ['Item'],
  columns: [
    { header: 'Item', field: 'itemCode', aliases: ['item code'], hint: "The item's code" },
    {
      header: 'Relation',
      field: 'relation',
      type: 'word',
      hint: 'Successor or equivalent: what the other item is to it',
    },
    { header: 'Other item', field: 'otherCode', hint: "The other item's code" },
  ],
  row: z.object({
    itemCode: code,
    relation: oneOf(z.enum(['successor', 'equivalent'], 'Say successor or equivalent')),
    otherCode: code,
  }),
  options: importOptions,
});
