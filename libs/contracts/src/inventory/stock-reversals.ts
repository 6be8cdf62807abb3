import { z } from 'zod';
import { byId, computed, id } from '../platform/fields';
import { pageOf } from '../platform/lists';
import { query } from '../platform/operation';
import { stockDocumentColumns, stockDocumentListInput, StockDocumentRow, StockLine } from './stock-document';

export const StockReversalRow = StockDocumentRow.extend({
  postingId: id,
  postingNumber: z.string(),
  postingPage: z.string(),
  difference: computed.describe('The value that could not be taken back, since later postings had used it'),
});
export type StockReversalRow = z.infer<typeof StockReversalRow>;

/** Its quantities and values are negative where stock left. */
export const StockReversal = StockReversalRow.extend({
  lines: z.array(StockLine.extend({ warehouseName: z.string() })),
});
export type StockReversal = z.infer<typeof StockReversal>;

/** A reversal is made by the `reverse` of the posting that it undoes. */
export const stockReversals = {
  list: query({
    summary: 'List reversals of stock postings',
    path: '/stock-reversals',
    subject: 'inventory.stock-reversal.list',
    access: 'stock.read',
    input: stockDocumentListInput,
    output: pageOf(StockReversalRow),
    shows: ['Stock'],
    sheet: {
      name: 'stock-reversals',
      columns: [...stockDocumentColumns, { header: 'Reverses', field: 'postingNumber' }],
    },
  }),
  get: query({
    summary: 'Get one reversal',
    path: '/stock-reversals/:id',
    subject: 'inventory.stock-reversal.get',
    access: 'stock.read',
    input: byId,
    output: StockReversal,
  }),
};
