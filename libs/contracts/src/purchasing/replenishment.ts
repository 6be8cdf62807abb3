import { z } from 'zod';
import { Shortfall } from '../inventory/ordering';
import { computed, figure, id, linesOf } from '../platform/fields';
import { command, query } from '../platform/operation';
import { OrderRow } from './purchase-order';

export const MAX_SUGGESTIONS = 500;

export const ReorderSuggestion = Shortfall.extend({
  id: z.string(),
  onOrder: computed.describe('Still to come on any open order, drafts included'),
  quantity: computed.describe('What brings it up to the maximum, or to the minimum if it has none'),
  vendorId: id.nullable().describe('The preferred vendor, or else the last one'),
  vendorName: z.string().nullable(),
});
export type ReorderSuggestion = z.infer<typeof ReorderSuggestion>;

export const RaisedOrders = z.object({ orders: z.array(OrderRow) });
export type RaisedOrders = z.infer<typeof RaisedOrders>;

export const reordering = {
  suggestions: query({
    summary: 'List what is at or below its minimum, after counting what is reserved, in transit and on order',
    path: '/reorder-suggestions',
    subject: 'purchasing.reordering.suggestions',
    access: 'purchase-order.read',
    input: z.object({ warehouseId: id.optional() }),
    output: z.object({
      items: z.array(ReorderSuggestion),
      more: z.boolean().describe(`There are more than the ${MAX_SUGGESTIONS} shown`),
    }),
    shows: ['PurchaseOrder', 'Stock', 'Item', 'Vendor'],
  }),
  order: command({
    summary: 'Raise a draft order for each vendor and warehouse, at the last prices',
    path: '/reorder-suggestions/order',
    subject: 'purchasing.reordering.order',
    access: 'purchase-order.write',
    input: z.object({
      lines: linesOf(
        z.object({
          warehouseId: id,
          itemId: id,
          quantity: figure.describe('Zero leaves the line out'),
          vendorId: id.nullish(),
        }),
      ),
    }),
    output: RaisedOrders,
    creates: true,
    touches: ['PurchaseOrder'],
  }),
};
