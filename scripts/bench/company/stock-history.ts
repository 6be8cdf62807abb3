import { goodsReceipts, openingStock, purchaseOrders, stockIssues } from '@fairlead/contracts';
import { upTo } from '../timing';
import type { User } from '../user';
import { type Company, dateOf, nth, SLICE, type Store } from './company';
import { makeAll } from './progress';

export const ORDER_LINES = 5;
export const ORDERED_QUANTITY = 10;
const ISSUE_LINES = 20;

type Fate = 'draft' | 'pending' | 'approved' | 'cancelled' | 'received';

function itemsFrom({ itemIds }: Store, turn: number, count: number): string[] {
  return upTo(count).map((line) => nth(itemIds, turn * count + line));
}

/** Takes an order from its draft as far as its fate, each step by the role that does it. */
export async function runOrder(company: Company, store: Store, turn: number, fate: Fate, date?: string): Promise<void> {
  const { buyer, approver, storekeeper } = company;
  const quantity = String(ORDERED_QUANTITY);
  const { id, lines } = await buyer.call(purchaseOrders.create, {
    vendorId: nth(company.vendorIds, Math.floor(turn / 7)),
    warehouseId: store.warehouseId,
    date,
    expectedOn: date,
    lines: itemsFrom(store, turn, ORDER_LINES).map((itemId) => ({
      itemId,
      quantity,
      unitPrice: `${10 + (turn % 89)}`,
    })),
  });
  if (fate === 'draft') return;

  await buyer.call(purchaseOrders.submit, { id });
  if (fate === 'pending') return;

  await approver.call(purchaseOrders.approve, { id });
  if (fate === 'cancelled') await buyer.call(purchaseOrders.cancel, { id });
  if (fate !== 'received') return;

  const delivered = lines.map((line) => ({ orderLineId: line.id, acceptedQuantity: quantity }));
  await storekeeper.call(goodsReceipts.post, { purchaseOrderId: id, date, lines: delivered });
}

export async function openStock(admin: User, { warehouseId, itemIds }: Store): Promise<void> {
  const lines = itemIds.map((itemId) => ({ itemId, quantity: '1000', unitCost: '12.50' }));
  await admin.call(openingStock.post, { warehouseId, date: dateOf(0, 1), lines });
}

/** Nine orders in ten are received. Issues, spread between the orders, make up the number of movements. */
export async function makeStockHistory(company: Company): Promise<void> {
  const { admin, stores, storekeeper } = company;
  const issues = (SLICE.movements - SLICE.items - SLICE.orders * 0.9 * ORDER_LINES) / ISSUE_LINES;
  const ordersToAnIssue = SLICE.orders / issues;
  for (const store of stores) await openStock(admin, store);

  await makeAll('orders', SLICE.orders, async (index) => {
    const [store, turn, date] = [nth(stores, index), Math.floor(index / stores.length), dateOf(index, SLICE.orders)];
    const fate = index % 10 ? 'received' : nth<Fate>(['draft', 'pending', 'approved', 'cancelled'], index / 10);
    await runOrder(company, store, index, fate, date);
    if (index % ordersToAnIssue !== 0) return;

    const lines = itemsFrom(store, turn, ISSUE_LINES).map((itemId) => ({ itemId, quantity: '1' }));
    await storekeeper.call(stockIssues.post, { warehouseId: store.warehouseId, date, lines });
  });
}
