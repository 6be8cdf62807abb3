import { z } from 'zod';
import { byId, computed, figure, id, linesOf, text } from '../platform/fields';
import { pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import {
  postingFields,
  stockDocumentColumns,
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

export const GoodsReceipt = GoodsReceiptRow.extend({
  lines: z.array(StockLine.extend({ orderLineId: id, acceptedQuantity: computed, rejectedQuantity: computed })),
});
export type GoodsReceipt = z.infer<typeof GoodsReceipt>;

export const goodsReceipts = {
  list: query({
    summary: 'List goods receipts',
    path: '/goods-receipts',
    subject: 'inventory.goods-receipt.list',
    access: 'stock.read',
    input: stockDocumentListInput.extend({ purchaseOrderId: id.optional() }),
    output: pageOf(GoodsReceiptRow),
    shows: ['GoodsReceipt'],
    sheet: {
      name: 'goods-receipts',
      columns: [
        ...stockDocumentColumns,
        { header: 'Order', field: 'orderNumber' },
        { header: 'Vendor', field: 'vendorName' },
        { header: 'Delivery note', field: 'deliveryNote' },
      ],
    },
  }),
  get: query({
    summary: 'Get one goods receipt',
    path: '/goods-receipts/:id',
    subject: 'inventory.goods-receipt.get',
    access: 'stock.read',
    input: byId,
    output: GoodsReceipt,
  }),
  post: command({
    summary: 'Receive goods against an approved order. Only accepted goods enter stock',
    path: '/goods-receipts',
    subject: 'inventory.goods-receipt.post',
    access: 'goods-receipt.post',
    input: z.object({
      purchaseOrderId: id,
      deliveryNote: text(100).nullish().describe("The number on the vendor's delivery note"),
      ...postingFields,
      lines: linesOf(z.object({ orderLineId: id, acceptedQuantity: figure, rejectedQuantity: figure.optional() })),
    }),
    output: GoodsReceipt,
    creates: true,
    touches: ['GoodsReceipt', 'Stock'],
  }),
};
