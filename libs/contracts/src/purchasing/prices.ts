import { z } from 'zod';
import { byId, computed, id, plainDate } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { query } from '../platform/operation';

/** One line of an order that was approved. */
export const PurchasePrice = z.object({
  id,
  orderId: id,
  orderNumber: z.string(),
  date: plainDate,
  vendorId: id,
  vendorName: z.string(),
  itemId: id,
  itemCode: z.string(),
  itemName: z.string(),
  quantity: computed,
  unitCode: z.string(),
  factor: computed,
  currency: z.string(),
  netPrice: computed.describe('For one ordered unit, after discount'),
  basePrice: computed.describe('For one stock unit, in the base currency'),
});
export type PurchasePrice = z.infer<typeof PurchasePrice>;

export const LastPrice = z.object({
  lineId: id,
  paid: PurchasePrice,
  change: computed.nullable().describe('How much dearer the line is, as a percentage. Null if there is no telling'),
});
export type LastPrice = z.infer<typeof LastPrice>;

export const purchasePrices = {
  list: query({
    summary: 'List the prices that were agreed for items',
    path: '/purchase-prices',
    subject: 'purchasing.purchase-price.list',
    access: 'purchase-order.read',
    input: z.object({ ...listFields(['date'], '-date'), itemId: id.optional(), vendorId: id.optional() }),
    output: pageOf(PurchasePrice),
    shows: ['PurchaseOrder'],
    sheet: {
      name: 'purchase-prices',
      columns: [
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Order', field: 'orderNumber' },
        { header: 'Vendor', field: 'vendorName' },
        { header: 'Item', field: 'itemCode' },
        { header: 'Name', field: 'itemName' },
        { header: 'Quantity', field: 'quantity', type: 'number' },
        { header: 'Unit', field: 'unitCode' },
        { header: 'Currency', field: 'currency' },
        { header: 'Net price', field: 'netPrice', type: 'number' },
        { header: 'Base price of a stock unit', field: 'basePrice', type: 'number' },
      ],
    },
  }),
  lastPaid: query({
    summary: "Get the last price paid for each of an order's items, on another order",
    path: '/purchase-orders/:id/last-prices',
    subject: 'purchasing.purchase-price.last-paid',
    access: 'purchase-order.read',
    input: byId,
    output: z.object({ items: z.array(LastPrice) }),
    shows: ['PurchaseOrder'],
  }),
};
