import { z } from 'zod';
import type { Feed } from '../platform/events';
import { computed, id, plainDate } from '../platform/fields';
import { command } from '../platform/operation';

export const PartProgress = z.object({ reserved: computed, issued: computed, short: computed, cost: computed });
export type PartProgress = z.infer<typeof PartProgress>;

/** Inventory's word on the parts of a work order, under the order's own id. The highest version is the latest. */
export const PartsProgress = z.object({
  id,
  version: z.int(),
  revision: z.int().describe('The last request that it has answered'),
  refusal: z.object({ code: z.string(), detail: z.string() }).nullable().describe('Set if it turned that request down'),
  parts: z.record(id, PartProgress).describe("By the item's id"),
});
export type PartsProgress = z.infer<typeof PartsProgress>;

export const partsProgressFeed = {
  source: 'inventory',
  recordTypes: ['work-order-parts'],
  state: PartsProgress,
} satisfies Feed;

/** What assets asks of inventory. */
export const workOrderParts = {
  settle: command({
    summary: "Issue, return, reserve and release until a work order's parts are as asked. Asking again changes nothing",
    subject: 'inventory.work-order-parts.settle',
    access: 'internal',
    input: z.object({
      workOrder: z.object({
        id,
        number: z.string(),
        divisionId: id.nullable(),
        vesselAssetId: id.nullable(),
        assetId: id,
        assetName: z.string(),
        revision: z.int(),
      }),
      warehouseId: id,
      timeZone: z.string(),
      date: plainDate.optional().describe('The day on which the parts were used. Today when left out'),
      needed: z.record(id, computed).describe('The total of each item. What is not yet issued of it is reserved'),
      issued: z.record(id, computed).describe('The total to have issued, for the items that are to move'),
    }),
    output: PartsProgress,
    touches: ['Stock'],
  }),
};
