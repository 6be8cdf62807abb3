import { z } from 'zod';
import { byId, code, figure, id, linesOf, plainDate } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import {
  StockDocument,
  stockDocumentColumns,
  stockDocumentListInput,
  StockDocumentRow,
  warehousePostingFields,
} from './stock-document';

export const openingStock = {
  list: query({
    summary: 'List postings of opening stock',
    path: '/opening-stock',
    subject: 'inventory.opening-stock.list',
    access: 'stock.read',
    input: stockDocumentListInput,
    output: pageOf(StockDocumentRow),
    shows: ['Stock'],
    sheet: { name: 'opening-stock', columns: stockDocumentColumns },
  }),
  get: query({
    summary: 'Get one posting of opening stock',
    path: '/opening-stock/:id',
    subject: 'inventory.opening-stock.get',
    access: 'stock.read',
    input: byId,
    output: StockDocument,
  }),
  post: command({
    summary: 'Enter the stock that a warehouse starts with, for items that have not moved there',
    path: '/opening-stock',
    subject: 'inventory.opening-stock.post',
    access: 'opening-stock.post',
    input: z.object({
      ...warehousePostingFields,
      lines: linesOf(z.object({ itemId: id, quantity: figure, unitCost: figure })),
    }),
    output: StockDocument,
    creates: true,
    touches: ['Stock'],
  }),
};

export const openingStockImport = importKind({
  name: 'opening-stock',
  service: 'inventory',
  access: 'opening-stock.post',
  touches: ['Stock'],
  columns: [
    { header: 'Warehouse', field: 'warehouseCode', hint: "The warehouse's code" },
    { header: 'Item', field: 'itemCode', hint: "The item's code. It must not have moved in that warehouse" },
    { header: 'Quantity', field: 'quantity', aliases: ['qty', 'on hand'], type: 'number', hint: "In the item's unit" },
    { header: 'Unit cost', field: 'unitCost', aliases: ['cost'], type: 'number', hint: 'In the base currency' },
  ],
  row: z.object({ warehouseCode: code, itemCode: code, quantity: figure, unitCost: figure }),
  options: importOptions.extend({ date: plainDate.optional().describe('The day of the count. Today when left out') }),
});
