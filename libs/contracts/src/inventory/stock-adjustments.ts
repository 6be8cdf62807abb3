import { z } from 'zod';
import { figure, id, linesOf } from '../platform/fields';
import { command } from '../platform/operation';
import {
  newLotFields,
  postingOperations,
  stockDocumentListInput,
  StockDocumentRow,
  StockLine,
  warehousePostingFields,
} from './stock-document';

/** `count` is given only by posting a stock count. */
export const AdjustmentReason = z.enum(['found', 'missing', 'damaged', 'entry-error', 'other', 'count']);
export type AdjustmentReason = z.infer<typeof AdjustmentReason>;

export const GivenReason = AdjustmentReason.exclude(['count'], 'Choose a reason');

export const StockAdjustmentRow = StockDocumentRow.extend({
  reason: AdjustmentReason,
  stockCountId: id.nullable(),
  countNumber: z.string().nullable(),
});
export type StockAdjustmentRow = z.infer<typeof StockAdjustmentRow>;

/** Its quantities and values are negative where stock left. */
export const StockAdjustment = StockAdjustmentRow.extend({ lines: z.array(StockLine) });
export type StockAdjustment = z.infer<typeof StockAdjustment>;

const change = z
  .string('Enter the change, such as 3 or -2.5')
  .trim()
  .regex(/^[+-]?\d{1,12}(\.\d{1,6})?$/, { error: 'Enter the change, such as 3 or -2.5', abort: true })
  .refine((value) => Number(value) !== 0, 'Must be more or less than zero');

export const stockAdjustments = {
  ...postingOperations({
    type: 'stock-adjustment',
    filters: stockDocumentListInput.extend({ reason: AdjustmentReason.optional() }),
    row: StockAdjustmentRow,
    record: StockAdjustment,
    columns: [{ header: 'Reason', field: 'reason', type: 'word' }],
  }),
  post: command({
    summary: 'Correct stock up or down, for a reason',
    path: '/stock-adjustments',
    subject: 'inventory.stock-adjustment.post',
    access: 'stock-adjustment.post',
    input: z.object({
      ...warehousePostingFields,
      reason: GivenReason.describe('With other, a note is required'),
      lines: linesOf(
        z.object({
          itemId: id,
          quantity: change.describe('Negative for stock that leaves'),
          unitCost: figure.nullish().describe('For stock that enters. Its average or last cost when left out'),
          ...newLotFields,
        }),
      ),
    }),
    output: StockAdjustment,
    creates: true,
    touches: ['Stock'],
  }),
};
