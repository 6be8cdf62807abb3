import { z } from 'zod';
import type { Feed } from '../platform/events';
import { computed, id } from '../platform/fields';
import { command, query } from '../platform/operation';
import { Item } from './items';
import { Warehouse } from './warehouses';

/** Inventory's word on how much of an order has arrived. The highest version is the latest. */
export const OrderProgress = z.object({
  id,
  version: z.int(),
  received: z.record(id, computed).describe('The accepted quantity of each order line'),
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

/** What purchasing asks of inventory. */
export const ordering = {
  lookUp: query({
    summary: 'Find the warehouse and the items that an order names',
    subject: 'inventory.ordering.look-up',
    access: 'internal',
    input: z.object({ warehouseId: id, itemIds: z.array(id) }),
    output: z.object({
      warehouse: Warehouse.omit({ actions: true }).nullable(),
      items: z.array(Item.pick({ id: true, code: true, name: true, active: true, unitId: true, unitCode: true })),
    }),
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
