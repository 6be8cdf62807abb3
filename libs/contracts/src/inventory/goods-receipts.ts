import { z } from 'zod';
import type { Feed } from '../platform/events';
import { computed, figure, id, linesOf, plainDate, text } from '../platform/fields';
import { command, query } from '../platform/operation';
import { Tracking } from './items';
import {
  newLotFields,
  postingFields,
  postingOperations,
  ReversalMark,
  stockDocumentListInput,
  StockDocumentRow,
  StockLine,
} from './stock-document';

export const GoodsReceiptRow = StockDocumentRow.extend({
  purchaseOrderId: id,
  orderNumber: z.string(),
  vendorId: id,
  vendorName: z.string(),
  deliveryNote: z.string().nullable(),
});
export type GoodsReceiptRow = z.infer<typeof GoodsReceiptRow>;

/** A line that follows from a line of an order, which need not name an item. */
export const BoughtLine = StockLine.extend({
  itemId: id.nullable().describe('Null on a free-text line'),
  itemCode: z.string().nullable(),
  orderLineId: id,
  orderUnitCode: z.string(),
  stocked: z.boolean().describe('False for a service or free text, which moves no stock'),
});

export const ReceiptLine = BoughtLine.extend({
  acceptedQuantity: computed.describe("In the order's unit, as are the rejected and the returned quantity"),
  rejectedQuantity: computed,
  returnedQuantity: computed,
});
export type ReceiptLine = z.infer<typeof ReceiptLine>;

export const GoodsReceipt = GoodsReceiptRow.extend({ lines: z.array(ReceiptLine) });
export type GoodsReceipt = z.infer<typeof GoodsReceipt>;

/** A receipt is sent when it is posted, and again if it is reversed. The highest version is the latest. */
export const goodsReceiptFeed = {
  source: 'inventory',
  recordTypes: ['goods-receipt'],
  state: z.object({
    id,
    version: z.int(),
    number: z.string(),
    purchaseOrderId: id,
    vendorId: id,
    date: plainDate,
    reversal: ReversalMark.nullable(),
    lines: z.array(ReceiptLine.pick({ id: true, orderLineId: true, acceptedQuantity: true, rejectedQuantity: true })),
  }),
} satisfies Feed;

export const goodsReceipts = {
  ...postingOperations({
    type: 'goods-receipt',
    filters: stockDocumentListInput.extend({ purchaseOrderId: id.optional(), vendorId: id.optional() }),
    row: GoodsReceiptRow,
    record: GoodsReceipt,
    columns: [
      { header: 'Order', field: 'orderNumber' },
      { header: 'Vendor', field: 'vendorName' },
      { header: 'Delivery note', field: 'deliveryNote' },
    ],
    touches: ['GoodsReceipt'],
  }),
  expected: query({
    summary: 'Say which items of an approved order arrive with lots or serial numbers',
    path: '/expected-deliveries/:id',
    subject: 'inventory.goods-receipt.expected',
    access: 'stock.read',
    input: z.object({ id: id.describe("The order's id") }),
    output: z.object({ tracking: z.record(id, Tracking).describe("By the item's id") }),
    shows: ['Item', 'PurchaseOrder'],
  }),
  post: command({
    summary: 'Receive goods against an approved order. Only accepted goods enter stock',
    path: '/goods-receipts',
    subject: 'inventory.goods-receipt.post',
    offline: true,
    access: 'goods-receipt.post',
    input: z.object({
      purchaseOrderId: id,
      deliveryNote: text(100).nullish().describe("The number on the vendor's delivery note"),
      ...postingFields,
      lines: linesOf(
        z.object({
          orderLineId: id.describe('It may be sent once for each lot'),
          acceptedQuantity: figure.describe("In the order's unit"),
          rejectedQuantity: figure.optional(),
          ...newLotFields,
        }),
      ),
    }),
    output: GoodsReceipt,
    creates: true,
    touches: ['GoodsReceipt', 'Stock'],
  }),
};
