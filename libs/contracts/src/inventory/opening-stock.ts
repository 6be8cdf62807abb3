import { z } from 'zod';
import { code, figure, id, linesOf, plainDate } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { command } from '../platform/operation';
import {
  newLotFields,
  postingOperations,
  StockDocument,
  stockDocumentListInput,
  StockDocumentRow,
  warehousePostingFields,
} from './stock-document';

export const openingStock = {
  ...postingOperations({
    type: 'opening-stock',
    name: 'opening-stock',
    filters: stockDocumentListInput,
    row: StockDocumentRow,
    record: StockDocument,
  }),
  post: command({
    summary: 'Enter the stock that a warehouse starts with, for items that have not moved there',
    path: '/opening-stock',
    subject: 'inventory.opening-stock.post',
    access: 'opening-stock.post',
    input: z.object({
      ...warehousePostingFields,
      lines: linesOf(z.object({ itemId: id, quantity: figure, unitCost: figure, ...newLotFields })),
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
  exportedWith: 'stock.read',
  touches: ['Stock'],
  columns: [
    { header: 'Warehouse', field: 'warehouseCode', hint: "The warehouse's code" },
    { header: 'Item', field: 'itemCode', hint: "The item's code. It must not have moved in that warehouse" },
    { header: 'Quantity', field: 'quantity', aliases: ['qty', 'on hand'], type: 'number', hint: "In the item's unit" },
    { header: 'Unit cost', field: 'unitCost', aliases: ['cost'], type: 'number', hint: 'In the base currency' },
    {
      header: 'Lot or serial',
      field: 'lotNumber',
      aliases: ['lot', 'lot number', 'batch', 'serial', 'serial number'],
      hint: 'For an item that is tracked: one row for each lot or serial number',
    },
    {
      header: 'Expires on',
      field: 'expiresOn',
      aliases: ['expiry', 'expiry date'],
      type: 'date',
      hint: 'The last day of its use, as YYYY-MM-DD',
    },
  ],
  row: z.object({
    warehouseCode: code,
    itemCode: code,
    quantity: figure,
    unitCost: figure,
    lotNumber: newLotFields.lotNumber,
    expiresOn: newLotFields.expiresOn,
  }),
  options: importOptions.extend({ date: plainDate.optional().describe('The day of the count. Today when left out') }),
});
