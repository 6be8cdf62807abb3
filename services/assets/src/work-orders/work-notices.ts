import { type ActionOf, type Notice, notice, type Recipients, workOrderNotices } from '@fairlead/contracts';
import type { WorkOrderEntity } from './work-order.entity';

const MAINTAINERS: Recipients = {
  roles: ['maintainer'],
  permission: 'work-order.write',
  otherwise: 'work-order.write',
};

function approversBesides(userId: string | undefined): Recipients {
  return { permission: 'work-order.approve', exceptIds: userId ? [userId] : [] };
}

/** Whom to tell, now that a work order has changed from how it was `before`. */
export function workNotices(
  order: WorkOrderEntity,
  before: Partial<WorkOrderEntity>,
  action: ActionOf<'work-order'>,
): Notice[] {
  const { number, title, assetName, assignee, raisedBy } = order;
  const work = { number, title, assetName };
  const doer = assignee ? { userIds: [assignee.id], otherwise: MAINTAINERS.otherwise } : MAINTAINERS;
  const deferral = order.deferrals.at(-1);

  if (action === 'raised' || (assignee && assignee.id !== before.assignee?.id)) {
    if (action === 'raised' && assignee && assignee.id === raisedBy?.id) return [];
    const to = assignee ? doer : { ...doer, exceptIds: raisedBy ? [raisedBy.id] : [] };
    return [notice(workOrderNotices.assigned, { ...work, assignee: assignee?.name ?? null }, to)];
  }
  if (action === 'parts-arrived') return [notice(workOrderNotices.partsArrived, { ...work, short: order.short }, doer)];
  if (action === 'completed' && order.awaitsSignOff) {
    return [notice(workOrderNotices.awaitsSignOff, work, approversBesides(order.completedBy?.id))];
  }
  if (action === 'put-in-doubt') return [notice(workOrderNotices.inDoubt, work, doer)];
  if (!deferral) return [];

  const { askedBy, decidedBy, reason, cancels, toPriority, status } = deferral;
  const asked = { ...work, cancels, toPriority, status };
  if (action === 'asked-to-defer' || action === 'asked-to-cancel') {
    return [
      notice(workOrderNotices.deferralAsked, { ...asked, by: askedBy.name, reason }, approversBesides(askedBy.id)),
    ];
  }
  if (decidedBy && before.deferrals?.at(-1)?.status === 'pending') {
    return [notice(workOrderNotices.deferralDecided, { ...asked, by: decidedBy.name }, { userIds: [askedBy.id] })];
  }
  return [];
}
