import { z } from 'zod';
import { byId, id, linesOf, quantity } from '../platform/fields';
import { pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import {
  StockDocument,
  stockDocumentColumns,
  stockDocumentListInput,
  StockDocumentRow,
  warehousePostingFields,
} from './stock-document';

export const stockIssues = {
  list: query({
    summary: 'List stock issues',
    path: '/stock-issues',
    subject: 'inventory.stock-issue.list',
    access: 'stock.read',
    input: stockDocumentListInput,
    output: pageOf(StockDocumentRow),
    shows: ['Stock'],
    sheet: { name: 'stock-issues', columns: stockDocumentColumns },
  }),
  get: query({
    summary: 'Get one stock issue',
    path: '/stock-issues/:id',
    subject: 'inventory.stock-issue.get',
    access: 'stock.read',
    input: byId,
    output: StockDocument,
  }),
  post: command({
    summary: 'Take stock out at its moving average cost',
    path: '/stock-issues',
    subject: 'inventory.stock-issue.post',
    access: 'stock-issue.post',
    input: z.object({ ...warehousePostingFields, lines: linesOf(z.object({ itemId: id, quantity })) }),
    output: StockDocument,
    creates: true,
    touches: ['Stock'],
  }),
};
