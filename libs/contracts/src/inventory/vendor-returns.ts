import { z } from 'zod';
import { computed, figure, id, linesOf, plainDate, reason } from '../platform/fields';
import { command } from '../platform/operation';
import { BoughtLine } from './goods-receipts';
import { lotFields, postingOperations, stockDocumentListInput, StockDocumentRow } from './stock-document';

export const ReturnOutcome = z.enum(['replacement', 'credit'], 'Choose replacement or credit');
export type ReturnOutcome = z.infer<typeof ReturnOutcome>;

export const VendorReturnRow = StockDocumentRow.extend({
  goodsReceiptId: id,
  receiptNumber: z.string(),
  purchaseOrderId: id,
  orderNumber: z.string(),
  vendorId: id,
  vendorName: z.string(),
  outcome: ReturnOutcome.describe('With a replacement, the quantity is open on the order again'),
  credit: computed.describe("What the goods are worth at the order's price, without freight or tax"),
  difference: computed.describe('The credit less the value that left. Negative for a loss'),
});
export type VendorReturnRow = z.infer<typeof VendorReturnRow>;

export const VendorReturn = VendorReturnRow.extend({
  lines: z.array(
    BoughtLine.extend({
      receiptLineId: id,
      returnedQuantity: computed.describe("In the order's unit"),
      credit: computed,
    }),
  ),
});
export type VendorReturn = z.infer<typeof VendorReturn>;

export const vendorReturns = {
  ...postingOperations({
    type: 'vendor-return',
    filters: stockDocumentListInput.extend({ goodsReceiptId: id.optional(), purchaseOrderId: id.optional() }),
    row: VendorReturnRow,
    record: VendorReturn,
    columns: [
      { header: 'Receipt', field: 'receiptNumber' },
      { header: 'Vendor', field: 'vendorName' },
      { header: 'For', field: 'outcome', type: 'word' },
      { header: 'Credit', field: 'credit', type: 'number' },
      { header: 'Difference', field: 'difference', type: 'number' },
    ],
    touches: ['GoodsReceipt'],
  }),
  post: command({
    summary: 'Send accepted goods back to the vendor. They leave at their average cost',
    path: '/vendor-returns',
    subject: 'inventory.vendor-return.post',
    access: 'goods-receipt.post',
    input: z.object({
      goodsReceiptId: id,
      outcome: ReturnOutcome,
      reason,
      date: plainDate.optional(),
      lines: linesOf(z.object({ receiptLineId: id, quantity: figure.describe("In the order's unit"), ...lotFields })),
    }),
    output: VendorReturn,
    creates: true,
    touches: ['GoodsReceipt', 'Stock'],
  }),
};
