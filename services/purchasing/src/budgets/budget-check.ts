import { accountChecks, type BudgetCheck, budgets, type OrderedAmount } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import { type Call, laterOf, loadWhere, Problem, select } from '@fairlead/service-kit';
import { Any } from 'typeorm';
import { orderMatrix } from '../purchase-orders/order-matrix';
import type { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { ItemCategoryEntity } from '../reports/item-category.entity';

/** Billing is asked only where a line names an account, so that ordering goes on while it is away. */
export async function assertAccounts(call: Call, lines: readonly { accountId?: string | null }[]): Promise<void> {
  if (!lines.some(({ accountId }) => accountId)) return;
  await call.ask(accountChecks.assertChargeable, { lines: lines.map(({ accountId }) => ({ accountId })) });
}

/** Sets what has yet to arrive of an order against its budget. Freight goes where the first line goes. */
export async function checkBudget(call: Call, order: PurchaseOrderEntity, exchangeRate: string): Promise<BudgetCheck> {
  const { id: orderId, workOrderId, vesselAssetId, divisionId } = order;
  await call.catchUpBriefly(['item-categories']);
  const items = await select(call.db, ItemCategoryEntity, {
    id: Any(order.lines.flatMap(({ itemId }) => itemId ?? [])),
  }).getMany();
  const categories = new Map<string | null, string | null>(items.map(({ id, category }) => [id, category]));

  const lines = order.lines.map(
    ({ accountId = null, itemId, stocked, net, quantity, receivedQuantity }, at): OrderedAmount => {
      const toCome = decimal(quantity).minus(receivedQuantity).clamp(0, Infinity).times(net).dividedBy(quantity);
      const freight = at === 0 ? decimal(order.freight).minus(order.freightTaken).clamp(0, Infinity) : '0';
      return {
        ...{ accountId, stocked, workOrderId, vesselAssetId, divisionId },
        category: categories.get(itemId) ?? null,
        date: laterOf(order.expectedOn ?? call.today, call.today),
        amount: toAmount(toCome.plus(freight).times(exchangeRate), call.caller.company.baseCurrency),
      };
    },
  );
  return call.ask(budgets.check, { orderId, lines });
}

const SIGNS_OVER_BUDGET = `record.levels @> '[{"overBudget": true}]'`;

/** Billing is asked only where the matrix cares. If it can't say, the order counts as over. */
export async function goesOverBudget(call: Call, order: PurchaseOrderEntity, exchangeRate: string): Promise<boolean> {
  if ((await loadWhere(call.db, orderMatrix.rule, SIGNS_OVER_BUDGET)).length === 0) return false;
  return checkBudget(call, order, exchangeRate).then(
    ({ isOver }) => isOver,
    (error: unknown) => {
      if (error instanceof Problem && error.status >= 500) return true;
      throw error;
    },
  );
}
