import { z } from 'zod';
import { computed, id } from '../platform/fields';
import { OrderLine, OrderRow } from './purchase-order';

export const ReceivableLine = OrderLine.pick({
  id: true,
  itemId: true,
  itemCode: true,
  itemName: true,
  stocked: true,
  unitId: true,
  unitCode: true,
  factor: true,
  quantity: true,
  held: true,
  accountId: true,
}).extend({
  stockUnitId: id.nullable().describe('The unit that the item was stocked in when it was ordered'),
  creditPrice: computed.describe('What the vendor is owed for one ordered unit, in the base currency. Not rounded'),
  landedCost: computed.describe('The same, with its share of the freight'),
});
export type ReceivableLine = z.infer<typeof ReceivableLine>;

/** What inventory needs in order to receive against an order. Quantities are in each line's own unit. */
export const ReceivableOrder = OrderRow.pick({
  id: true,
  number: true,
  vendorId: true,
  vendorName: true,
  warehouseId: true,
  divisionId: true,
  assetId: true,
  assetName: true,
  workOrderId: true,
  jobId: true,
}).extend({
  intent: z.int().describe('The last request to stop or amend it that these terms take account of'),
  lines: z.array(ReceivableLine),
});
export type ReceivableOrder = z.infer<typeof ReceivableOrder>;
