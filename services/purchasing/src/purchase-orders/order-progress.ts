import type { OrderProgress } from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import type { PurchaseOrderEntity } from './purchase-order.entity';

/** Copies inventory's figures onto the order, unless it has later ones already. */
export function applyProgress(order: PurchaseOrderEntity, { version, received }: OrderProgress): void {
  const arrived = order.lines.map((line) => ({ line, quantity: received[line.id] ?? '0' }));
  if (version <= order.progressVersion || arrived.every(({ line, quantity }) => line.receivedQuantity === quantity)) {
    return;
  }

  order.progressVersion = version;
  for (const { line, quantity } of arrived) line.receivedQuantity = quantity;

  // Lines differ in unit, so each counts for as much as any other.
  const shares = order.lines.map((line) => decimal(line.receivedQuantity).dividedBy(line.quantity).clamp(0, 1));
  order.receivedShare = plain(sum(shares).times(100).dividedBy(shares.length).floor());

  if (order.status === 'closed' || order.status === 'cancelled') return;
  if (shares.every((share) => share.equals(1))) order.status = 'received';
  else order.status = shares.every((share) => share.isZero()) ? 'approved' : 'partly-received';
}
