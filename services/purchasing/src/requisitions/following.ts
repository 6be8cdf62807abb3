import type { OrderStatus } from '@fairlead/contracts';
import { type Decimal, decimal, plain } from '@fairlead/money';
import type { UnitOfWork } from '@fairlead/service-kit';
import type { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { RequisitionEntity, type RequisitionLineEntity } from './requisition.entity';

const OVER: OrderStatus[] = ['received', 'closed', 'cancelled'];

/** A line that was taken off the order, given another item or sent to another warehouse counts as cancelled. */
export function followOrderLine(
  requisition: RequisitionEntity,
  line: RequisitionLineEntity,
  order: PurchaseOrderEntity,
  lineId: string,
): void {
  const bound = order.warehouseId === requisition.warehouseId ? order.lines : [];
  const ordered = bound.find(({ id, itemId }) => id === lineId && (!line.itemId || order.meets(line.itemId, itemId)));
  const { quantity = '0', receivedQuantity = '0', factor = '1' } = ordered ?? {};
  const status = ordered ? order.status : 'cancelled';
  const asAskedFor = (figure: Decimal): string =>
    plain(
      figure
        .clamp(0, Infinity)
        .times(line.itemId ? factor : '1')
        .toDecimalPlaces(6),
    );

  requisition.follow(line, {
    kind: 'order',
    id: order.id,
    number: order.number,
    lineId,
    version: 0,
    status,
    expectedOn: order.standingConfirmation?.deliveryOn ?? ordered?.expectedOn ?? order.expectedOn,
    coming: OVER.includes(status) ? '0' : asAskedFor(decimal(quantity).minus(receivedQuantity)),
    delivered: asAskedFor(decimal(receivedQuantity).minus(order.credited[lineId] ?? '0')),
  });
}

export async function lockRequisitions(work: UnitOfWork, ids: string[]): Promise<RequisitionEntity[]> {
  return ids.length > 0 ? work.lockByIds(RequisitionEntity, ids) : [];
}

export async function saveProgress(work: UnitOfWork, requisitions: RequisitionEntity[]): Promise<void> {
  for (const requisition of requisitions) requisition.sumUp();
  await work.saveAll(requisitions, 'progressed');
}

export async function followOrders(work: UnitOfWork, orders: PurchaseOrderEntity[]): Promise<void> {
  const requisitions = await lockRequisitions(
    work,
    orders.flatMap((order) => order.requisitions.map(({ id }) => id)),
  );
  for (const requisition of requisitions) {
    for (const line of requisition.lines) {
      for (const supply of requisition.supplies[line.id] ?? []) {
        const order = orders.find(({ id }) => id === supply.id);
        if (order) followOrderLine(requisition, line, order, supply.lineId);
      }
    }
  }
  await saveProgress(work, requisitions);
}
