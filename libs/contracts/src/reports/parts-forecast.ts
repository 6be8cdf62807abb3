import { z } from 'zod';
import { Placed } from '../inventory/stock';
import { Narrowing } from '../platform/breakdowns';
import { computed, flag, id, plainDate } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { report, reportFields } from '../platform/reports';

export const FORECAST_DAYS = 90;

export const PartNeed = Placed.omit({ warehouseCode: true }).extend({
  id: z.string(),
  needed: computed,
  inStock: computed.describe('On hand, less what is reserved for anything else'),
  onOrder: computed.describe('On open orders, drafts included, and in transit'),
  short: computed,
  requested: computed.describe('On requisitions that wait for a buyer'),
  shortOn: plainDate.nullable().describe('The day of the first job that would lack it'),
  leadDays: z.int().nullable().describe("That of a price list in force, or else the item's own"),
  orderBy: plainDate.nullable(),
});
export type PartNeed = z.infer<typeof PartNeed>;

export const sparesReports = {
  forecast: report({
    service: 'assets',
    area: 'maintenance',
    access: 'asset.read',
    alsoNeeds: ['stock.read', 'work-order.read'],
    shows: ['PmSchedule', 'WorkOrder', 'Meter', 'Stock', 'Item', 'PurchaseOrder', 'Requisition', 'PriceList'],
    name: 'parts-forecast',
    title: 'Parts forecast',
    question: `Which parts will the next ${FORECAST_DAYS} days of work need, and by when must they be ordered?`,
    summary: 'Forecast the parts of scheduled and open work for each store, less its stock and its orders',
    input: z.object({
      ...listFields(['orderBy', 'itemName', 'warehouseName'], 'orderBy'),
      vesselAssetId: id.optional(),
      warehouseId: id.optional(),
      short: flag.optional(),
    }),
    output: pageOf(PartNeed).extend({
      ...reportFields,
      totals: z.object({ itemsShort: z.int(), itemsLate: z.int() }),
      unforecast: z.int().describe('Schedules with parts whose meter has no daily rate yet'),
      narrowedTo: z.array(Narrowing),
    }),
    columns: [
      { header: 'Item', field: 'itemCode' },
      { header: 'Name', field: 'itemName' },
      { header: 'Store', field: 'warehouseName' },
      { header: 'Unit', field: 'unitCode' },
      { header: 'Needed', field: 'needed', type: 'number' },
      { header: 'In stock', field: 'inStock', type: 'number' },
      { header: 'On order', field: 'onOrder', type: 'number' },
      { header: 'Short', field: 'short', type: 'number' },
      { header: 'Requested', field: 'requested', type: 'number', leftOutOf: ['pdf'] },
      { header: 'Short from', field: 'shortOn', type: 'date' },
      { header: 'Lead days', field: 'leadDays', type: 'number' },
      { header: 'Order by', field: 'orderBy', type: 'date' },
    ],
    totals: [
      { header: 'Items short', field: 'itemsShort', type: 'number' },
      { header: 'Past their day to order', field: 'itemsLate', type: 'number' },
    ],
  }),
};
