import { z } from 'zod';
import { computed, id, plainDate } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { query } from '../platform/operation';
import type { SheetColumn } from '../platform/sheets';

export const StockFigures = z.object({ onHand: computed, reserved: computed, value: computed });
export type StockFigures = z.infer<typeof StockFigures>;

const Placed = z.object({
  itemId: id,
  itemCode: z.string(),
  itemName: z.string(),
  unitCode: z.string(),
  warehouseId: id,
  warehouseCode: z.string(),
  warehouseName: z.string(),
});

export const StockRow = Placed.extend({
  id,
  ...StockFigures.shape,
  averageCost: computed.nullable().describe('Value over quantity. Null while there is no stock'),
  reorderLevel: computed.nullable(),
  lastMovedOn: plainDate.nullable(),
});
export type StockRow = z.infer<typeof StockRow>;

export const MovementKind = z.enum(['opening', 'receipt', 'issue']);
export type MovementKind = z.infer<typeof MovementKind>;

export const StockMovement = Placed.extend({
  id: z.string(),
  kind: MovementKind,
  date: plainDate.describe('The date that the user gave'),
  effectiveDate: plainDate.describe("The later of that date and the item's last movement in the warehouse"),
  documentId: id.nullable().describe("Null when the document is another division's"),
  documentNumber: z.string().nullable(),
  quantity: computed.describe('Negative for stock that left'),
  onHand: computed.describe("The change in the balance's onHand, as are reserved and value"),
  reserved: computed,
  value: computed,
  onHandAfter: computed,
  valueAfter: computed,
});
export type StockMovement = z.infer<typeof StockMovement>;

const place = { itemId: id.optional(), warehouseId: id.optional() };

const placeColumns: SheetColumn[] = [
  { header: 'Warehouse', field: 'warehouseCode' },
  { header: 'Item', field: 'itemCode' },
  { header: 'Name', field: 'itemName' },
  { header: 'Unit', field: 'unitCode' },
];

export const stock = {
  balances: query({
    summary: 'List the stock of each item in each warehouse',
    path: '/stock',
    subject: 'inventory.stock.balances',
    access: 'stock.read',
    input: z.object({
      ...listFields(['item', 'warehouse', 'onHand', 'value'], 'item'),
      ...place,
      level: z.enum(['in-stock', 'low', 'out']).optional(),
    }),
    output: pageOf(StockRow).extend({ totals: StockFigures }),
    shows: ['Stock', 'Item', 'Unit', 'Warehouse'],
    sheet: {
      name: 'stock',
      columns: [
        ...placeColumns,
        { header: 'On hand', field: 'onHand', type: 'number' },
        { header: 'Average cost', field: 'averageCost', type: 'number' },
        { header: 'Value', field: 'value', type: 'number' },
      ],
    },
  }),
  movements: query({
    summary: 'List the movements of the stock ledger',
    path: '/stock-movements',
    subject: 'inventory.stock.movements',
    access: 'stock.read',
    input: z.object({
      ...listFields(['date'], '-date'),
      ...place,
      kind: MovementKind.optional(),
      from: plainDate.optional().describe('By effective date, as are to and the sort'),
      to: plainDate.optional(),
    }),
    output: pageOf(StockMovement).extend({ totals: StockFigures }),
    shows: ['Stock', 'Item', 'Unit', 'Warehouse'],
    sheet: {
      name: 'stock-movements',
      columns: [
        { header: 'Effective date', field: 'effectiveDate', type: 'date' },
        { header: 'Date given', field: 'date', type: 'date' },
        { header: 'Kind', field: 'kind', type: 'word' },
        { header: 'Document', field: 'documentNumber' },
        ...placeColumns,
        { header: 'Quantity', field: 'quantity', type: 'number' },
        { header: 'Value', field: 'value', type: 'number' },
        { header: 'On hand after', field: 'onHandAfter', type: 'number' },
        { header: 'Value after', field: 'valueAfter', type: 'number' },
      ],
    },
  }),
};
