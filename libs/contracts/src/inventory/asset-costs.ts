import { z } from 'zod';
import type { Feed } from '../platform/events';
import { computed, id, plainDate } from '../platform/fields';

/**
 * What one posting cost an asset or a job: stock when it is issued, and a service when it is received. An entry never changes.
 * A return or a reversal is a negative entry of its own, so a follower keeps each id once and adds them up.
 */
export const AssetCost = z.object({
  id,
  assetId: id.nullable(),
  workOrderId: id.nullable(),
  jobId: id.nullable(),
  originId: id.describe('The issue or the receipt that it is of, or that it takes back from'),
  kind: z.enum(['parts', 'service']),
  date: plainDate,
  amount: computed.describe('In the base currency'),
  documentId: id,
  documentNumber: z.string(),
  documentPage: z.string(),
});
export type AssetCost = z.infer<typeof AssetCost>;

export const assetCostFeed = { source: 'inventory', recordTypes: ['asset-cost'], state: AssetCost } satisfies Feed;
