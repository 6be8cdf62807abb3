import { type EventOf, type OrderStatus, stockTransferFeed } from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import type { OrderLineEntity, PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { RequisitionEntity, type RequisitionLineEntity, type SupplyLine } from './requisition.entity';

type Transfer = EventOf<typeof stockTransferFeed>['state'];

const AS_AN_ORDER: Record<Transfer['status'], OrderStatus> = {
  'in-transit': 'approved',
  'partly-received': 'partly-received',
  received: 'received',
  reversed: 'cancelled',
};
const OVER: OrderStatus[] = ['received', 'closed', 'cancelled'];

/** A supply that ends with nothing delivered hands its line back to the buyers. */
function follow(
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
  follow(requisition, line, supply, ordered ? deliveredOn(ordered, line) : '0');
}

function deliveredOn({ receivedQuantity, factor }: OrderLineEntity, { itemId }: RequisitionLineEntity): string {
  return plain(
    decimal(receivedQuantity)
      .times(itemId ? factor : '1')
      .toDecimalPlaces(6),
  );
}

function isLive({ status }: RequisitionLineEntity): boolean {
  return status !== 'declined' && status !== 'cancelled';
}

async function lockAll(work: UnitOfWork, ids: string[]): Promise<RequisitionEntity[]> {
  return ids.length > 0 ? work.lockAll(RequisitionEntity, 'record.id = ANY(:ids)', { ids }) : [];
}

async function saveAll(work: UnitOfWork, requisitions: RequisitionEntity[]): Promise<void> {
  if (requisitions.length > 0)
    await work.saveAll(
      requisitions.map((requisition) => requisition.sumUp()),
      'progressed',
    );
}

export async function followOrders(work: UnitOfWork, orders: PurchaseOrderEntity[]): Promise<void> {
  const requisitions = await lockAll(
    work,
    orders.flatMap((order) => order.requisitions.map(({ id }) => id)),
  );
  for (const requisition of requisitions) {
    for (const line of requisition.lines.filter(isLive)) {
      const supply = requisition.supplies[line.id];
      const order = orders.find(({ id }) => id === supply?.id);
      if (supply && order) followOrderLine(requisition, line, order, supply.lineId);
    }
  }
  await saveAll(work, requisitions);
}

/** A transfer takes a line that is still open, and after that only a later version of it counts. */
function followTransfer(requisition: RequisitionEntity, { id, number, version, status, lines }: Transfer): void {
  for (const line of requisition.lines.filter(isLive)) {
    const moved = lines.filter(
      ({ requisitionLineId, itemId }) => requisitionLineId === line.id && itemId === line.itemId,
    );
    const known = requisition.supplies[line.id];
    const [first] = moved;
    if (!first || (known?.id === id ? known.version >= version : line.status !== 'open')) continue;

    const stage = AS_AN_ORDER[status];
    const delivered = stage === 'cancelled' ? '0' : plain(sum(moved.map(({ receivedQuantity }) => receivedQuantity)));
    const supply: SupplyLine = {
      kind: 'transfer',
      id,
      number,
      version,
      lineId: first.id,
      expectedOn: null,
      status: stage,
    };
    follow(requisition, line, supply, delivered);
  }
}

@Controller()
export class TransferListener {
  @Listens({ name: 'requisition-transfers', feed: stockTransferFeed, touches: ['Requisition'] })
  async follow(events: EventOf<typeof stockTransferFeed>[], work: UnitOfWork): Promise<void> {
    const requisitions = await lockAll(
      work,
      events.flatMap(({ state }) => state.requisitionId ?? []),
    );
    for (const { state } of events) {
      const requisition = requisitions.find(({ id }) => id === state.requisitionId);
      if (requisition) followTransfer(requisition, state);
    }
    await saveAll(work, requisitions);
  }
}
