import type { OrderProgress } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { arrivedShare } from './arrived-share';
import { spreadFreight } from './freight';
import type { PurchaseOrderEntity } from './purchase-order.entity';
import { IN_FORCE } from './purchase-order.lifecycle';

/** Copies inventory's figures onto the order, unless it has later ones already. */
export function applyProgress(order: PurchaseOrderEntity, { version, received, credited = {} }: OrderProgress): void {
  const arrived = order.lines.map((line) => ({ line, quantity: received[line.id] ?? '0' }));
  const isKnown = arrived.every(
    ({ line, quantity }) => line.receivedQuantity === quantity && order.credited[line.id] === credited[line.id],
  );
  if (version <= order.progressVersion || isKnown) return;

  order.progressVersion = version;
  order.credited = credited;
  for (const { line, quantity } of arrived) {
    // What arrives beyond the order carries no freight.
    const carried = decimal(quantity)
      .clamp(0, line.quantity)
      .minus(decimal(line.receivedQuantity).clamp(0, line.quantity))
      .times(order.unitFreight[line.id] ?? '0');
    order.freightTaken = plain(carried.plus(order.freightTaken));
    line.receivedQuantity = quantity;
  }
  takeStock(order);
}

/** Works out all that follows from how much has arrived. */
export function takeStock(order: PurchaseOrderEntity): void {
  order.receivedShare = arrivedShare(order.lines.map((line) => ({ ...line, arrived: line.receivedQuantity })));

  const open = order.lines.filter((line) => decimal(line.receivedQuantity).lessThan(line.quantity));
  const expectedOn = order.expectedOn ?? order.standingConfirmation?.deliveryOn;
  order.dueOn = open.flatMap((line) => line.expectedOn ?? expectedOn ?? []).sort()[0] ?? null;

  if (!IN_FORCE.includes(order.status)) return;
  const nothingArrived = order.lines.every((line) => decimal(line.receivedQuantity).isZero());
  if (open.length === 0) order.status = 'received';
  else order.status = nothingArrived ? 'approved' : 'partly-received';
}

/** Puts an order's terms in force, so that goods can be received on all of its lines. */
export function release(order: PurchaseOrderEntity): void {
  Object.assign(order, { status: 'approved', amending: false, heldLineIds: [] });
  order.unitFreight = spreadFreight(decimal(order.freight).minus(order.freightTaken), order.lines);
  takeStock(order);
}
