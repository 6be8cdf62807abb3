import { MAX_COUNTED_ROWS, type Operation, type Output, type Page } from '@fairlead/contracts';
import type { z } from 'zod';
import { formatQuantity } from '../display/numbers';

export type ListOperation = Operation<z.ZodObject, z.ZodType<Page<{ id: string }>>>;

export type RowOf<Op extends ListOperation> = Output<Op>['items'][number];

export function formatCount(total: number): string {
  return total > MAX_COUNTED_ROWS ? `${formatQuantity(MAX_COUNTED_ROWS)}+` : formatQuantity(total);
}
