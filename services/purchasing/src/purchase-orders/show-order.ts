import { actionsWhileSigning, waitingOn } from '@fairlead/approvals';
import { type Caller, holds, type PurchaseOrder } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import type { PurchaseOrderEntity } from './purchase-order.entity';
import { orderLifecycle } from './purchase-order.lifecycle';

/** While an amendment waits for approval, the lines that it leaves alone can still be received. */
export function hasUnheldLines({ amending, lines, heldLineIds }: PurchaseOrderEntity): boolean {
  return (
    amending && lines.some((line) => !heldLineIds.includes(line.id) && decimal(line.receivedQuantity).lt(line.quantity))
  );
}

function actionsOn(order: PurchaseOrderEntity, caller: Caller): string[] {
  if (order.underWay) return [];
  const actions = orderLifecycle.actionsFor(order, caller).filter((verb) => !(verb === 'cancel' && order.amending));
  return [
    ...actionsWhileSigning(actions, order, caller),
    ...(hasUnheldLines(order) && holds(caller, 'goods-receipt.post') ? ['receive'] : []),
    ...(holds(caller, 'purchase-order.write') ? ['duplicate'] : []),
  ];
}

export function showOrder(order: PurchaseOrderEntity, caller: Caller): PurchaseOrder {
  // On Node 20, a literal that begins with a spread would add a fifth to the time of a page of 50.
  return Object.assign({}, order, {
    aboardId: order.vesselAssetId,
    confirmation: order.standingConfirmation,
    lines: order.lines.map((line) => Object.assign({}, line, { held: order.heldLineIds.includes(line.id) })),
    waitingOn: waitingOn(order),
    actions: actionsOn(order, caller),
  });
}
