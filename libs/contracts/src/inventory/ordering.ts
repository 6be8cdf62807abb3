import { z } from 'zod';
import type { Feed } from '../platform/events';
import { code, computed, id } from '../platform/fields';
import { command, query } from '../platform/operation';
import { Item } from './items';
import { Placed } from './stock';
import { Warehouse } from './warehouses';

/** Inventory's word on how much of an order has arrived. The highest version is the latest. */
export const OrderProgress = z.object({
  id,
  version: z.int(),
  received: z
    .record(id, computed)
    .describe('What was accepted on each order line, less what was reversed or went back for replacement'),
  credited: z.record(id, computed).optional().describe('How much of that went back for credit'),
});
export type OrderProgress = z.infer<typeof OrderProgress>;

export const orderProgressFeed = {
  source: 'inventory',
  recordTypes: ['order-progress'],
  state: OrderProgress,
} satisfies Feed;

/** `intent` rises with each request, so that inventory can tell a late one from a new one. */
const askedOrder = z.object({ id, number: z.string(), divisionId: id.nullable(), intent: z.int() });
const agreement = z.object({ agreed: z.boolean(), progress: OrderProgress });

/** Quantities are in the stock unit. */
export const Shortfall = Placed.extend({
  unitId: id,
  decimals: z.int(),
  divisionId: id.nullable(),
  minimum: computed,
  maximum: computed.nullable(),
  onHand: computed,
  reserved: computed,
  inTransit: computed,
  preferredVendorId: id.nullable(),
});
export type Shortfall = z.infer<typeof Shortfall>;

export const CatalogueItem = Item.pick({
  id: true,
  code: true,
  name: true,
  active: true,
  kind: true,
  category: true,
  makerPartNumber: true,
  preferredVendorId: true,
  unitId: true,
  unitCode: true,
  units: true,
});
export type CatalogueItem = z.infer<typeof CatalogueItem>;

export const CatalogueWarehouse = Warehouse.omit({ actions: true, aboardId: true }).extend({
  vesselAssetId: id.nullable(),
});
export type CatalogueWarehouse = z.infer<typeof CatalogueWarehouse>;

/** What purchasing asks of inventory. */
export const ordering = {
  lookUp: query({
    summary: 'Find the warehouse and the items that an order names',
    subject: 'inventory.ordering.look-up',
    access: 'internal',
    input: z.object({ warehouseId: id, itemIds: z.array(id) }),
    output: z.object({
      warehouse: CatalogueWarehouse.nullable(),
      items: z.array(CatalogueItem),
    }),
  }),
  itemsById: query({
    summary: 'Find the items that a list names, where no warehouse is concerned',
    subject: 'inventory.ordering.items-by-id',
    access: 'internal',
    input: z.object({ ids: z.array(id) }),
    output: z.array(CatalogueItem),
  }),
  itemsByCode: query({
    summary: 'Find the items that an imported file names',
    subject: 'inventory.ordering.items-by-code',
    access: 'internal',
    input: z.object({ codes: z.array(code) }),
    output: z.array(CatalogueItem),
  }),
  warehousesByCode: query({
    summary: "Find the warehouses that an imported file names. Those out of the caller's reach are left out",
    subject: 'inventory.ordering.warehouses-by-code',
    access: 'internal',
    input: z.object({ codes: z.array(code) }),
    output: z.array(CatalogueWarehouse),
  }),
  shortfalls: query({
    summary: "List the stock items whose free stock is at or below the minimum, in the caller's warehouses",
    subject: 'inventory.ordering.shortfalls',
    access: 'internal',
    input: z.object({ warehouseId: id.optional(), after: id.optional().describe('The next of the answer before') }),
    output: z.object({ items: z.array(Shortfall), next: id.nullable() }),
  }),
  stopReceiving: command({
    summary: 'Agree to take no more goods on an order. Asking again gives the same answer',
    subject: 'inventory.ordering.stop-receiving',
    access: 'internal',
    input: z.object({ order: askedOrder, onlyIfNothingArrived: z.boolean() }),
    output: agreement,
    touches: ['GoodsReceipt'],
  }),
  amend: command({
    summary: "Agree to take no more goods on an order's old terms. Asking again gives the same answer",
    subject: 'inventory.ordering.amend',
    access: 'internal',
    input: z.object({
      order: askedOrder,
      atMost: z.record(id, computed).describe('It is refused if more than this has arrived on a line'),
    }),
    output: agreement,
    touches: ['GoodsReceipt'],
  }),
};
