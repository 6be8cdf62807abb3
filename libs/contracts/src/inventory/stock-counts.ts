import { z } from 'zod';
import {
  atVersion,
  byId,
  code,
  computed,
  figure,
  id,
  instant,
  linesOf,
  MAX_LINES,
  note,
  Person,
  plainDate,
  recordFields,
  text,
} from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { command, download, query } from '../platform/operation';
import { SheetFormat } from '../platform/sheets';

export const CountStatus = z.enum(['open', 'posted', 'cancelled', 'reversed']);
export type CountStatus = z.infer<typeof CountStatus>;

export const StockCountRow = z.object({
  ...recordFields,
  number: z.string(),
  status: CountStatus,
  date: plainDate.describe('The day on which the sheet was made'),
  warehouseId: id,
  warehouseName: z.string(),
  divisionId: id.nullable(),
  note: z.string().nullable(),
  openedBy: Person,
  lineCount: z.int(),
  countedLines: z.int(),
  adjustmentId: id.nullable().describe('The posting of its differences'),
  adjustmentNumber: z.string().nullable(),
  currency: z.string(),
  value: computed.nullable().describe('The net value of its differences, once it is posted'),
});
export type StockCountRow = z.infer<typeof StockCountRow>;

export const CountLine = z.object({
  id,
  itemId: id,
  itemCode: z.string(),
  itemName: z.string(),
  unitCode: z.string(),
  lotNumber: z.string().nullable().describe('A lot or a serial number'),
  expiresOn: plainDate.nullable(),
  countedQuantity: computed.nullable().describe('Null while it is not counted, which is not the same as zero'),
  countedAt: instant.nullable(),
  unitCost: computed.nullable(),
  bookQuantity: computed.nullable().describe('What the ledger held at the time of counting'),
  difference: computed.nullable(),
});
export type CountLine = z.infer<typeof CountLine>;

export const StockCount = StockCountRow.extend({ lines: z.array(CountLine) });
export type StockCount = z.infer<typeof StockCount>;

const counting = { access: 'stock-count.write', output: StockCount, touches: ['Stock'] } as const;
const countedAt = z.iso.datetime({ offset: true, error: 'Enter a date and a time' });

export const stockCounts = {
  list: query({
    summary: 'List stock counts',
    path: '/stock-counts',
    subject: 'inventory.stock-count.list',
    access: 'stock.read',
    input: z.object({
      ...listFields(['date', 'number'], '-date'),
      warehouseId: id.optional(),
      status: CountStatus.optional(),
    }),
    output: pageOf(StockCountRow),
    shows: ['Stock'],
    sheet: {
      name: 'stock-counts',
      columns: [
        { header: 'Number', field: 'number' },
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Warehouse', field: 'warehouseName' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Lines', field: 'lineCount', type: 'number' },
        { header: 'Counted', field: 'countedLines', type: 'number' },
        { header: 'Difference in value', field: 'value', type: 'number' },
      ],
    },
  }),
  get: query({
    summary: 'Get one stock count, with its differences from the book',
    path: '/stock-counts/:id',
    subject: 'inventory.stock-count.get',
    access: 'stock.read',
    input: byId,
    output: StockCount,
    shows: ['Stock'],
  }),
  sheet: download({
    summary: "Download a count's sheet, without the book's quantities, to print and carry to the shelves",
    path: '/stock-counts/:id/sheet',
    subject: 'inventory.stock-count.sheet',
    access: 'stock.read',
    input: byId.extend({ format: SheetFormat.default('xlsx') }),
    output: StoredFile,
  }),
  create: command({
    ...counting,
    summary: 'Make a sheet of what a warehouse holds, to be counted',
    path: '/stock-counts',
    subject: 'inventory.stock-count.create',
    offline: true,
    input: z.object({
      warehouseId: id,
      divisionId: id.nullish().describe("The warehouse's division when left out"),
      category: text(60).nullish().describe('Only the items of this category'),
      itemIds: z.array(id).max(MAX_LINES).optional().describe('Only these items. With none, the sheet starts empty'),
      note: note.nullish(),
    }),
    creates: true,
  }),
  record: command({
    ...counting,
    summary: 'Enter counted quantities. An item or a lot that is not on the sheet is added to it',
    path: '/stock-counts/:id/record',
    subject: 'inventory.stock-count.record',
    offline: true,
    input: atVersion.extend({
      countedAt: countedAt.optional().describe('For the lines that give no time. Now, when left out'),
      lines: linesOf(
        z.object({
          itemId: id,
          lotNumber: code.nullish().describe('A lot or a serial number'),
          expiresOn: plainDate.nullish(),
          countedQuantity: figure.nullish().describe('With none, the line stays as it is. Blank is not zero'),
          clear: z.boolean().optional().describe('Makes the line blank again'),
          countedAt: countedAt.nullish(),
          unitCost: figure.nullish().describe('For a gain of an item that has no cost in the warehouse'),
        }),
      ),
    }),
  }),
  post: command({
    ...counting,
    summary: 'Post the differences of the lines that were counted. Blank lines are left as they are',
    path: '/stock-counts/:id/post',
    subject: 'inventory.stock-count.post',
    offline: true,
    input: atVersion,
  }),
  cancel: command({
    ...counting,
    summary: 'Give up a count that is not posted',
    path: '/stock-counts/:id/cancel',
    subject: 'inventory.stock-count.cancel',
    input: atVersion,
  }),
};
