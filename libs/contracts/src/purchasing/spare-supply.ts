import { z } from 'zod';
import { CriticalShortage, MAX_CRITICAL_SHORTAGES } from '../inventory/spare-stock';
import { computed, id } from '../platform/fields';
import { query } from '../platform/operation';

const coming = {
  onOrder: computed.describe('Still to come on any open order, drafts included'),
  requested: computed.describe('On requisitions that wait for a buyer'),
};

export const SpareSupply = z.object({
  itemId: id,
  ...coming,
  leadDays: z.int().nullable().describe('As agreed on a price list'),
});
export type SpareSupply = z.infer<typeof SpareSupply>;

export const CriticalSpare = CriticalShortage.extend({
  ...coming,
  proposed: computed.describe('What to ask for, up to its maximum. Zero if what is coming reaches the minimum'),
});
export type CriticalSpare = z.infer<typeof CriticalSpare>;

export const spareSupply = {
  critical: query({
    summary: 'List the critical spares that are below their minimum, each with the requisition that would mend it',
    path: '/critical-spares',
    subject: 'purchasing.spare-supply.critical',
    access: 'stock.read',
    input: z.object({ aboardId: id.optional().describe('The asset of a vessel') }),
    output: z.object({
      items: z.array(CriticalSpare),
      more: z.boolean().describe(`There are more than the ${MAX_CRITICAL_SHORTAGES} shown`),
    }),
    shows: ['Stock', 'Item', 'PurchaseOrder', 'Requisition'],
  }),
  of: query({
    summary: 'Get what is on its way to some stores of some items',
    subject: 'purchasing.spare-supply.of',
    access: 'internal',
    input: z.object({ itemIds: z.array(id), warehouseIds: z.array(id) }),
    output: z.array(SpareSupply),
  }),
};
