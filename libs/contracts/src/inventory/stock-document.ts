import { z } from 'zod';
import {
  atVersion,
  byId,
  code,
  computed,
  id,
  MAX_LINES,
  note,
  Person,
  plainDate,
  quantity,
  reason,
  recordFields,
} from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { type Command, command, type Query, query } from '../platform/operation';
import type { SheetColumn } from '../platform/sheets';
import type { Tag } from '../platform/tags';

export const ReversalMark = z.object({ id, number: z.string(), date: plainDate, reason: z.string() });
export type ReversalMark = z.infer<typeof ReversalMark>;

/** What every posting to the stock ledger has. */
export const StockDocumentRow = z.object({
  ...recordFields,
  number: z.string(),
  date: plainDate,
  warehouseId: id,
  warehouseName: z.string(),
  divisionId: id.nullable(),
  currency: z.string(),
  value: computed,
  note: z.string().nullable(),
  postedBy: Person,
  reversed: z.boolean(),
  reversal: ReversalMark.nullable().describe('The posting that undid it'),
});
export type StockDocumentRow = z.infer<typeof StockDocumentRow>;

/** So much of one lot. A serial number is a lot of one. */
export const LotPart = z.object({ number: z.string(), expiresOn: plainDate.nullable(), quantity: computed });
export type LotPart = z.infer<typeof LotPart>;

export const StockLine = z.object({
  id,
  itemId: id,
  itemCode: z.string(),
  itemName: z.string(),
  unitCode: z.string(),
  quantity: computed.describe('In the unit that the item is stocked in'),
  unitCost: computed,
  value: computed,
  lots: z.array(LotPart),
  effectiveDate: plainDate.nullable().describe('Null for a line that moved no stock'),
});
export type StockLine = z.infer<typeof StockLine>;

export const StockDocument = StockDocumentRow.extend({ lines: z.array(StockLine) });
export type StockDocument = z.infer<typeof StockDocument>;

export const postingFields = { date: plainDate.optional(), note: note.nullish() };

export const warehousePostingFields = {
  warehouseId: id,
  divisionId: id.nullish().describe("The warehouse's division when left out"),
  ...postingFields,
};

/** For stock that leaves. With neither, what expires first is taken. */
export const lotFields = {
  lotNumber: code.nullish(),
  serialNumbers: z.array(code).max(MAX_LINES, `A line holds at most ${MAX_LINES} serial numbers`).nullish(),
};

/** For stock that enters. An item that is tracked must name its lot, or each of its serial numbers. */
export const newLotFields = { ...lotFields, expiresOn: plainDate.nullish().describe('The last day of its use') };
export type NamedLots = z.infer<z.ZodObject<typeof newLotFields>>;

export const OutgoingLine = z.object({
  itemId: id,
  quantity,
  unitId: id.nullish().describe("The item's stock unit when left out"),
  ...lotFields,
});
export type OutgoingLine = z.infer<typeof OutgoingLine>;

export const reversalInput = atVersion.extend({ reason, date: plainDate.optional() });
export type ReversalInput = z.infer<typeof reversalInput>;

export const stockDocumentListInput = z.object({
  ...listFields(['date', 'number', 'value'], '-date'),
  warehouseId: id.optional(),
});
export type StockDocumentListInput = z.infer<typeof stockDocumentListInput>;

export const stockDocumentColumns: SheetColumn[] = [
  { header: 'Number', field: 'number' },
  { header: 'Date', field: 'date', type: 'date' },
  { header: 'Warehouse', field: 'warehouseName' },
  { header: 'Currency', field: 'currency' },
  { header: 'Value', field: 'value', type: 'number' },
  { header: 'Note', field: 'note' },
];

export type PostingOperations<Filters extends z.ZodObject, Row extends z.ZodType, Whole extends z.ZodType> = {
  list: Query<Filters, ReturnType<typeof pageOf<Row>>>;
  get: Query<typeof byId, Whole>;
  reverse: Command<typeof reversalInput, Whole>;
};

/** What can be done with any kind of posting once it is made. */
export function postingOperations<Filters extends z.ZodObject, Row extends z.ZodType, Whole extends z.ZodType>(kind: {
  /** The record's type, such as `stock-issue`. */
  type: string;
  /** Its route, when that is not the type's plural. */
  name?: string;
  filters: Filters;
  row: Row;
  record: Whole;
  /** Those of the export that are its own. */
  columns?: readonly SheetColumn[];
  touches?: readonly Tag[];
}): PostingOperations<Filters, Row, Whole> {
  const { type, name = `${type}s`, filters, row, record, columns = [], touches = [] } = kind;
  const noun = type.replaceAll('-', ' ');

  return {
    list: query({
      summary: `List ${name.replaceAll('-', ' ')}`,
      path: `/${name}`,
      subject: `inventory.${type}.list`,
      access: 'stock.read',
      input: filters,
      output: pageOf(row),
      shows: ['Stock'],
      sheet: {
        name,
        columns: [...stockDocumentColumns, ...columns, { header: 'Reversed', field: 'reversed', type: 'yes-no' }],
      },
    }),
    get: query({
      summary: `Get one ${noun}`,
      path: `/${name}/:id`,
      subject: `inventory.${type}.get`,
      access: 'stock.read',
      input: byId,
      output: record,
      shows: ['Stock'],
    }),
    reverse: command({
      summary: `Undo one ${noun} with an opposite posting. Refused if stock would go negative`,
      path: `/${name}/:id/reverse`,
      subject: `inventory.${type}.reverse`,
      access: 'stock.reverse',
      input: reversalInput,
      output: record,
      touches: ['Stock', ...touches],
    }),
  };
}
