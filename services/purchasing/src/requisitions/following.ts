import type { OrderStatus } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import type { UnitOfWork } from '@fairlead/service-kit';
import type { OrderLineEntity, PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { RequisitionEntity, type RequisitionLineEntity, type SupplyLine } from './requisition.entity';

const OVER: OrderStatus[] = ['received', 'closed', 'cancelled'];

/** A supply that ends with nothing delivered hands its line back to the buyers. */
export function followSupply(
  requisition: RequisitionEntity,
  line: RequisitionLineEntity,
  supply: SupplyLine,
  delivered: string,
): void {
  const isOver = OVER.includes(supply.status);
  line.deliveredQuantity = delivered;
  if (isOver && decimal(delivered).isZero()) line.status = 'open';
  else line.status = isOver || decimal(delivered).gte(line.quantity) ? 'delivered' : 'ordered';
  requisition.supplies = { ...requisition.supplies, [line.id]: supply };
}

/** A line that was taken off the order, or given another item, counts as cancelled. */
export function followOrderLine(
  requisition: RequisitionEntity,
  line: RequisitionLineEntity,
  order: PurchaseOrderEntity,
  lineId: string,
): void {
  const ordered = order.lines.find(({ id, itemId }) => id === lineId && (!line.itemId || itemId === line.itemId));
  const { id, number } = order;
  const expectedOn = ordered?.expectedOn ?? order.expectedOn;
  const supply: SupplyLine = {
    kind: 'order',
    id,
    number,
    lineId,
    version: 0,
    expectedOn,
    status: ordered ? order.status : 'cancelled',
  };
  followSupply(requisition, line, supply, ordered ? deliveredOn(ordered, line) : '0');
}

function deliveredOn({ receivedQuantity, factor }: OrderLineEntity, { itemId }: RequisitionLineEntity): string {
  return plain(
    decimal(receivedQuantity)
      .times(itemId ? factor : '1')
      .toDecimalPlaces(6),
  );
}

export async function lockRequisitions(work: UnitOfWork, ids: string[]): Promise<RequisitionEntity[]> {
  return ids.length > 0 ? work.lockAll(RequisitionEntity, 'record.id = ANY(:ids)', { ids }) : [];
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
    for (const line of requisition.wantedLines) {
      const supply = requisition.supplies[line.id];
      const order = orders.find(({ id }) => id === supply?.id);
      if (supply && order) followOrderLine(requisition, line, order, supply.lineId);
    }
  }
  await saveProgress(work, requisitions);
}
