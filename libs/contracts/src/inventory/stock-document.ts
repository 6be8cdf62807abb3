import { z } from 'zod';
import { computed, id, note, Person, plainDate, recordFields } from '../platform/fields';
import { listFields } from '../platform/lists';
import type { SheetColumn } from '../platform/sheets';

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
});
export type StockDocumentRow = z.infer<typeof StockDocumentRow>;

export const StockLine = z.object({
  id,
  itemId: id,
  itemCode: z.string(),
  itemName: z.string(),
  unitCode: z.string(),
  quantity: computed,
  unitCost: computed,
  value: computed,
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

export const stockDocumentListInput = z.object({
  ...listFields(['date', 'number', 'value'], '-date'),
  warehouseId: id.optional(),
});

export const stockDocumentColumns: SheetColumn[] = [
  { header: 'Number', field: 'number' },
  { header: 'Date', field: 'date', type: 'date' },
  { header: 'Warehouse', field: 'warehouseName' },
  { header: 'Currency', field: 'currency' },
  { header: 'Value', field: 'value', type: 'number' },
  { header: 'Note', field: 'note' },
];
