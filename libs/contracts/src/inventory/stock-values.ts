import { z } from 'zod';
import type { Feed } from '../platform/events';
import { computed, id, plainDate } from '../platform/fields';
import { MovementKind } from './stock';

/** How one posting changed the value of stock, for one kind of movement and one effective date. It never changes. */
export const StockValueChange = z.object({
  id,
  kind: MovementKind.exclude(['reversal']).describe('For a reversal, the kind that it undoes'),
  reversal: z.boolean(),
  date: plainDate,
  value: computed.describe('In the base currency. Negative for stock that left'),
  documentId: id,
  documentNumber: z.string(),
  documentPage: z.string(),
  divisionId: id.nullable(),
  aboardId: id.nullable(),
});
export type StockValueChange = z.infer<typeof StockValueChange>;

export const stockValueFeed = {
  source: 'inventory',
  recordTypes: ['stock-value-change'],
  state: StockValueChange,
} satisfies Feed;
