import { z } from 'zod';
import { atVersion, computed, id, name, quantity, recordFields } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { Placed, placeColumns, placeFilters } from './stock';
import { LotPart, OutgoingLine } from './stock-document';

export const Reservation = Placed.extend({
  ...recordFields,
  quantity: computed.describe('What is still held'),
  lots: z.array(LotPart).describe('The lots that are held by name'),
  holderType: z.string().describe('manual for one made by hand, or the type of the record that holds it'),
  holderLabel: z.string().nullable().describe("Null when the holder is another division's"),
  holderPage: z.string().nullable(),
});
export type Reservation = z.infer<typeof Reservation>;

export const reservations = {
  list: query({
    summary: 'List the stock that is held, and what for',
    path: '/reservations',
    subject: 'inventory.reservation.list',
    access: 'stock.read',
    input: z.object({ ...listFields(['item', 'warehouse'], 'item'), ...placeFilters }),
    output: pageOf(Reservation),
    shows: ['Stock', 'Item', 'Unit', 'Warehouse'],
    sheet: {
      name: 'reservations',
      columns: [
        ...placeColumns,
        { header: 'Held', field: 'quantity', type: 'number' },
        { header: 'For', field: 'holderLabel' },
      ],
    },
  }),
  create: command({
    summary: 'Hold free stock for a purpose, so that nothing else can take it',
    path: '/reservations',
    subject: 'inventory.reservation.create',
    access: 'stock-issue.post',
    input: OutgoingLine.extend({ warehouseId: id, purpose: name }),
    output: Reservation,
    creates: true,
    touches: ['Stock'],
  }),
  release: command({
    summary: 'Free stock that was held by hand',
    path: '/reservations/:id/release',
    subject: 'inventory.reservation.release',
    access: 'stock-issue.post',
    input: atVersion.extend({ quantity: quantity.optional().describe('All of it when left out') }),
    output: Reservation,
    touches: ['Stock'],
  }),
};
