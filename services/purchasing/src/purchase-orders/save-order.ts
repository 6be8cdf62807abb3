import type { ActionOf, PurchaseOrder } from '@fairlead/contracts';
import type { UnitOfWork } from '@fairlead/service-kit';
import { followOrders } from '../requisitions/following';
import type { PurchaseOrderEntity } from './purchase-order.entity';
import { showOrder } from './show-order';

/** Whoever asked for the goods sees each step of the order, in the same transaction. */
export async function saveOrders(
  work: UnitOfWork,
  orders: PurchaseOrderEntity[],
  action?: ActionOf<'purchase-order'>,
): Promise<void> {
  await work.saveAll(orders, action);
  await followOrders(work, orders);
}

export async function saveAndShow(
  work: UnitOfWork,
  order: PurchaseOrderEntity,
  action?: ActionOf<'purchase-order'>,
): Promise<PurchaseOrder> {
  await saveOrders(work, [order], action);
  return showOrder(order, work.caller);
}
