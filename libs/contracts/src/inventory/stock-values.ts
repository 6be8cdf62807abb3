import { z } from 'zod';
import type { DocumentKey } from '../platform/document-keys';
import type { Feed } from '../platform/events';
import { computed, id, plainDate } from '../platform/fields';
import { MovementKind } from './stock';
import { ReversalMark } from './stock-document';
import { ReturnOutcome } from './vendor-returns';

/** What a posting was for. */
export const StockPurpose = z
  .object({
    issueId: id.describe('The issue that it is, or that it takes back from'),
    assetId: id.nullable(),
    workOrderId: id.nullable(),
    jobId: id.nullable(),
    purchaseOrderId: id,
    vendorId: id,
    vendorName: z.string(),
    category: z.string().describe('Of the items, where they have one and came on no order'),
  })
  .partial();
export type StockPurpose = z.infer<typeof StockPurpose>;

/** How one posting changed the value of stock, for one kind of movement and one effective date. It never changes. */
export const StockValueChange = z.object({
  id,
  kind: MovementKind.exclude(['reversal']).describe('For a reversal, the kind that it undoes'),
  reversal: z.boolean(),
  date: plainDate,
  value: computed.describe('In the base currency. Negative for stock that left'),
  documentId: id,
  documentNumber: z.string(),
  documentKey: z.custom<DocumentKey>((key) => typeof key === 'string'),
  divisionId: id.nullable(),
  vesselAssetId: id.nullable(),
  purpose: StockPurpose,
});
export type StockValueChange = z.infer<typeof StockValueChange>;

/** What arrived on an order, or went back. It is sent when it is posted, and again if it is reversed. */
const Delivery = z.object({
  id,
  number: z.string(),
  date: plainDate,
  reversal: ReversalMark.nullable(),
  purchaseOrderId: id,
  orderNumber: z.string(),
  vendorId: id,
  vendorName: z.string(),
  divisionId: id.nullable(),
  vesselAssetId: id.nullable(),
});
const delivered = { orderLineId: id, itemName: z.string(), stocked: z.boolean(), value: computed };

const Received = Delivery.extend({
  ...StockPurpose.pick({ assetId: true, workOrderId: true, jobId: true }).shape,
  lines: z.array(
    z.object({
      ...delivered,
      id,
      acceptedQuantity: computed,
      owed: computed,
      itemId: id.nullish(),
      accountId: id.nullish(),
    }),
  ),
});
const Returned = Delivery.extend({
  outcome: ReturnOutcome,
  lines: z.array(z.object({ ...delivered, receiptLineId: id, returnedQuantity: computed })),
});

/** One feed, so that a delivery is never heard of before the change that it made to the value of stock. */
export const stockValueFeed = {
  source: 'inventory',
  recordTypes: ['stock-value-change', 'goods-receipt', 'vendor-return'],
  state: z.union([StockValueChange, Received, Returned]),
} satisfies Feed;
