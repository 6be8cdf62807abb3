import type { WorkKind } from '@fairlead/contracts';
import type { Context } from '@fairlead/service-kit';
import { Chart } from './chart';

export interface CostPurpose {
  category?: string | null;
  itemId?: string | null;
  workOrderId?: string | null;
}

/** Gives the account that each of these costs goes to unless another is named, or null for that of its role. */
export async function usualAccountsFor(
  context: Context,
  purposes: readonly CostPurpose[],
): Promise<(purpose: CostPurpose) => string | null> {
  if (!purposes.some(({ category, itemId, workOrderId }) => category ?? itemId ?? workOrderId)) return () => null;

  const chart = await Chart.read(context);
  const idsOf = (field: 'itemId' | 'workOrderId'): string[] => [
    ...new Set(purposes.flatMap((purpose) => purpose[field] ?? [])),
  ];
  const found = await context.db.query<{ id: string; word: string | null }[]>(
    `SELECT id, category AS word FROM copied_item_categories WHERE id = ANY($1)
     UNION ALL SELECT id, kind FROM copied_work_orders WHERE id = ANY($2)`,
    [idsOf('itemId'), idsOf('workOrderId')],
  );
  const words = new Map<string | null | undefined, string | null>(found.map(({ id, word }) => [id, word]));

  return ({ category, itemId, workOrderId }) =>
    chart.defaultFor({ category: category ?? words.get(itemId), workKind: words.get(workOrderId) as WorkKind });
}
