import { z } from 'zod';
import { byId, computed, plainDate, recordFields } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { query } from '../platform/operation';
import { Placed, placeColumns, placeFilters } from './stock';

export const EXPIRING_WITHIN_DAYS = 60;

/** A lot or a serial number in one warehouse. */
export const Lot = Placed.extend({
  ...recordFields,
  number: z.string(),
  serial: z.boolean(),
  expiresOn: plainDate.nullable().describe('The last day of its use'),
  daysLeft: z.int().nullable().describe('Below zero once it has expired'),
  onHand: computed,
  inTransit: computed.describe('On its way to this warehouse'),
});
export type Lot = z.infer<typeof Lot>;

export const lots = {
  list: query({
    summary: 'List the lots and serial numbers that are in stock or in transit',
    path: '/lots',
    subject: 'inventory.lot.list',
    access: 'stock.read',
    input: z.object({
      ...listFields(['expiry', 'item', 'warehouse', 'number'], 'expiry'),
      ...placeFilters,
      state: z
        .enum(['expired', 'expiring', 'serial'])
        .optional()
        .describe(`Expiring is within ${EXPIRING_WITHIN_DAYS} days`),
    }),
    output: pageOf(Lot),
    shows: ['Stock', 'Item', 'Unit', 'Warehouse'],
    sheet: {
      name: 'lots',
      columns: [
        ...placeColumns,
        { header: 'Lot or serial', field: 'number' },
        { header: 'Expires on', field: 'expiresOn', type: 'date' },
        { header: 'On hand', field: 'onHand', type: 'number' },
        { header: 'In transit', field: 'inTransit', type: 'number' },
      ],
    },
  }),
  get: query({
    summary: 'Get one lot or serial number in one warehouse',
    path: '/lots/:id',
    subject: 'inventory.lot.get',
    access: 'stock.read',
    input: byId,
    output: Lot,
    shows: ['Stock'],
  }),
};
