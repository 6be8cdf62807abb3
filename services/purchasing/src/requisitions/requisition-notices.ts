import { type ActionOf, type Notice, notice, requisitionNotices } from '@fairlead/contracts';
import type { RequisitionEntity } from './requisition.entity';

/** Buyers hear of what is theirs to act on, and whoever raised it hears how it went. */
export function noticesOfRequisition(
  requisition: RequisitionEntity,
  before: Partial<RequisitionEntity>,
  action: ActionOf<'requisition'>,
): Notice[] {
  const { number, status, summary, raisedBy, urgent, warehouseName } = requisition;
  const requester = { userIds: [raisedBy.id] };

  if (action === 'declined') {
    const reason = requisition.lines.find(
      (line, at) => line.droppedQuantity !== before.lines?.[at]?.droppedQuantity,
    )?.reason;
    const inPart = requisition.wantedLines.length > 0;
    return [notice(requisitionNotices.declined, { number, summary, inPart, reason }, requester)];
  }
  if (status === before.status || action === 'cancelled') return [];
  if (status === 'open') {
    const facts = { number, summary, urgent, warehouseName, raisedBy: raisedBy.name };
    return [notice(requisitionNotices.open, facts, { roles: ['buyer'], otherwise: 'purchase-order.write' })];
  }
  if (status !== 'ordered' && status !== 'delivered') return [];
  return [notice(requisitionNotices[status], { number, summary }, requester)];
}
