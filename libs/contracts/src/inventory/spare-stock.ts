import { z } from 'zod';
import { computed, id } from '../platform/fields';
import { command, query } from '../platform/operation';
import { CatalogueWarehouse } from './ordering';
import { Placed } from './stock';

/** An item's stock in some stores, and in the others that the caller may see. */
export const SpareStock = Placed.pick({ itemId: true, itemCode: true, itemName: true, unitCode: true }).extend({
  makerPartNumber: z.string().nullable(),
  leadDays: z.int().nullable(),
  aboard: computed,
  reserved: computed,
  inTransit: computed,
  minimum: computed.nullable(),
  critical: z.boolean(),
  elsewhere: computed.describe('On hand and not reserved'),
  elsewhereIn: z.array(z.string()).describe('The three stores that have most'),
  successorId: id.nullable().describe('The end of its chain of successors'),
  equivalentIds: z.array(id),
});
export type SpareStock = z.infer<typeof SpareStock>;

export const Store = CatalogueWarehouse.pick({
  id: true,
  name: true,
  vesselAssetId: true,
  assetId: true,
  siteId: true,
});
export type Store = z.infer<typeof Store>;

export const MAX_CRITICAL_SHORTAGES = 500;

export const CriticalShortage = Placed.extend({
  id,
  minimum: computed,
  maximum: computed.nullable(),
  onHand: computed.describe('With that of its successor'),
  inTransit: computed,
  successor: z.object({ id, code: z.string(), name: z.string(), unitCode: z.string() }).nullable(),
});
export type CriticalShortage = z.infer<typeof CriticalShortage>;

/** What other services ask inventory about spares. */
export const spareStock = {
  stores: query({
    summary:
      "List the stores in use aboard these assets, or at these sites. Those out of the caller's reach are left out",
    subject: 'inventory.spare-stock.stores',
    access: 'internal',
    input: z.object({ assetIds: z.array(id), siteIds: z.array(id) }),
    output: z.array(Store),
  }),
  of: query({
    summary: 'Get the stock of some items, and of their successors and equivalents',
    subject: 'inventory.spare-stock.of',
    access: 'internal',
    input: z.object({ itemIds: z.array(id), warehouseIds: z.array(id) }),
    output: z.array(SpareStock),
  }),
  criticalShortages: query({
    summary: 'List the critical spares that are below their minimum',
    subject: 'inventory.spare-stock.critical-shortages',
    access: 'internal',
    input: z.object({ vesselAssetId: id.optional() }),
    output: z.object({ items: z.array(CriticalShortage), more: z.boolean() }),
  }),
  copyLevels: command({
    summary: 'Give stores the minimums of others, where they have none. Asking again adds nothing',
    subject: 'inventory.spare-stock.copy-levels',
    access: 'internal',
    input: z.object({ stores: z.array(z.object({ fromId: id, toId: id })) }),
    output: z.object({ copied: z.int() }),
    touches: ['Stock'],
    deadlineMs: 60_000,
  }),
};
