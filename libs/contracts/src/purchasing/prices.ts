import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { byId, code, computed, figure, id, percentage, plainDate, quantity } from '../platform/fields';
import { importKind, importOptions, pastRateCell, pastRateColumn } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { query } from '../platform/operation';

/** One line of an order that was approved, here or in an earlier system. */
export const PurchasePrice = z.object({
  id,
  orderId: id.describe("History has no order here, and gives the price's own id"),
  orderNumber: z.string(),
  isHistory: z.boolean().optional().describe('It was imported from an earlier system'),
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

export const pastPriceImport = importKind({
  name: 'past-prices',
  title: 'Past purchase prices',
  undoable: true,
  service: 'purchasing',
  access: 'purchase-order.write',
  exportedWith: 'purchase-order.read',
  touches: ['PurchaseOrder'],
  options: importOptions,
  columns: [
    { header: 'Item', field: 'itemCode', aliases: ['item code', 'part'], hint: "The item's code" },
    { header: 'Vendor', field: 'vendorCode', aliases: ['supplier'], hint: "The vendor's code" },
    { header: 'Date', field: 'date', type: 'date', yearsAhead: 0, aliases: ['order date'], hint: 'Of the order' },
    {
      header: 'Unit price',
      field: 'unitPrice',
      type: 'number',
      aliases: ['net price', 'price'],
      hint: 'After discount, and before tax',
    },
    {
      header: 'Order',
      field: 'orderNumber',
      hint: 'Its old number. With the item, vendor and date, it finds a known price',
    },
    { header: 'Quantity', field: 'quantity', type: 'number', hint: 'One when empty' },
    { header: 'Unit', field: 'unitCode', hint: "The item's stock unit when empty" },
    {
      header: 'Tax rate',
      field: 'taxRate',
      type: 'number',
      percent: true,
      hint: 'A reorder takes it over. None when empty',
    },
    { header: 'Currency', field: 'currency', hint: "The vendor's when empty" },
    pastRateColumn,
    { header: 'Division', field: 'divisionCode', hint: 'The code of the division that bought it' },
  ],
  row: z.object({
    itemCode: code,
    vendorCode: code,
    date: plainDate,
    unitPrice: figure,
    orderNumber: code.optional(),
    quantity: quantity.optional(),
    unitCode: code.optional(),
    taxRate: percentage.optional(),
    currency: currencyCode.optional(),
    exchangeRate: pastRateCell,
    divisionCode: code.optional(),
  }),
});
