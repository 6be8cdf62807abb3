import type { LedgerAccount } from '@fairlead/contracts';
import type { Context } from '@fairlead/service-kit';

/** An order's lines on these accounts are what it has cost. The others say what is owed for it, and its tax. */
export const SPEND_ACCOUNTS: LedgerAccount[] = ['stock', 'expenses', 'price-differences'];

export async function spentOn({ db }: Context, orderIds: readonly string[]): Promise<Map<string, string>> {
  const sums = await db.query<Record<'id' | 'amount', string>[]>(
    `SELECT purchase_order_id AS id, sum(amount) AS amount FROM postings
     WHERE purchase_order_id = ANY($1) AND account = ANY($2) GROUP BY purchase_order_id`,
    [orderIds, SPEND_ACCOUNTS],
  );
  return new Map(sums.map(({ id, amount }) => [id, amount]));
}
