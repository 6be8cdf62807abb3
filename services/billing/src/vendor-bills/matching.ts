import type { PurchaseOrder } from '@fairlead/contracts';
import type { Context, UnitOfWork } from '@fairlead/service-kit';
import { leftOf } from '../accounts/crediting';
import { rematchCosts } from '../bill-matches/rematch';
import { holdPeriodLock } from '../books/period-lock';
import { deliveriesOn } from '../orders/deliveries';
import { OrderMatch } from '../orders/order-match';
import { lockOrders, restateOrders } from '../orders/restate-orders';
import { readSettings } from '../settings/billing-settings.entity';
import { BillEntity, BillLineEntity } from './bill.entity';
import { followSpreads } from './spreading';
import { type BilledLine, mismatchesOf } from './three-way-match';

export async function keptOn(context: Context, orderId: string): Promise<Record<string, string>> {
  const match = new OrderMatch(context.caller.company.baseCurrency);
  for (const { id, lines } of await deliveriesOn(context, [orderId])) match.deliver(id, lines);
  return match.kept;
}

/** The lines of an order's bills that are not void, each less what was credited. */
export async function billedOn({ db }: Context, orderId: string): Promise<(BilledLine & { documentId: string })[]> {
  const lines = await db
    .createQueryBuilder(BillLineEntity, 'line')
    .innerJoin(BillEntity, 'bill', 'bill.id = line.document_id')
    .where("line.purchase_order_id = :orderId AND bill.status <> 'void'", { orderId })
    .getMany();
  return lines.filter(({ creditedLineId }) => !creditedLineId).map((line) => ({ ...line, ...leftOf(line, lines) }));
}

/** Two bills for the same goods take turns, so the second sees the first. */
export async function match(work: UnitOfWork, bill: BillEntity, orders: readonly PurchaseOrder[]): Promise<void> {
  await lockOrders(
    work,
    orders.map(({ id }) => id),
  );
  const { priceTolerance } = await readSettings(work);
  bill.mismatches = [];
  for (const order of orders) {
    const billed = await billedOn(work, order.id);
    const own =
      bill.version === 0
        ? bill.lines.filter(({ purchaseOrderId }) => purchaseOrderId === order.id)
        : billed.filter(({ documentId }) => documentId === bill.id);
    const others = billed.filter(({ documentId }) => documentId !== bill.id);
    const found = mismatchesOf(own, others, { ...order, kept: await keptOn(work, order.id) }, priceTolerance);
    bill.mismatches.push(
      ...found.map((mismatch) => (orders.length > 1 ? { ...mismatch, orderNumber: order.number } : mismatch)),
    );
  }
}

/** Once a bill that was booked, credited or voided is saved: its orders, its work order, its fuel and its premium follow it. */
export async function followBill(work: UnitOfWork, { orders, workOrderId, costId }: BillEntity): Promise<void> {
  const lock = await holdPeriodLock(work);
  const workOrderIds = [workOrderId, ...orders.map((order) => order.workOrderId)];
  await restateOrders(
    work,
    lock,
    orders.map(({ id }) => id),
    workOrderIds,
  );
  const isDirect = orders.length === 0 && !workOrderId;
  const ledger = { work, lock, currency: work.caller.company.baseCurrency };
  if (isDirect) await rematchCosts(ledger, [costId]);
  await followSpreads(ledger, [costId]);
}
