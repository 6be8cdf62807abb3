import { type Notice, pages } from '@fairlead/contracts';
import { type RouteStep, waitingStep } from './approval-route';
import type { PurchaseOrderEntity } from './purchase-order.entity';

/** Whom to tell, now that an order has changed from how it was `before`. */
export function orderNotices(order: PurchaseOrderEntity, before: Partial<PurchaseOrderEntity>): Notice[] {
  const { id, number, status, approvals } = order;
  const terms = `${order.vendorName}, ${order.total} ${order.currency}`;
  const wasPending = before.status === 'pending';

  const step = waitingStep(approvals);
  if (status === 'pending' && step) {
    if (wasPending && signatures(before.approvals) === signatures(approvals)) return [];
    return [
      {
        kind: 'approval-waiting',
        title: `${number} is waiting for your approval`,
        detail: `${terms}, raised by ${order.raisedBy.name}`,
        page: pages.orderApproval(id),
        to: {
          userIds: step.users.map((user) => user.id),
          roles: step.role ? [step.role] : [],
          permission: 'purchase-order.approve',
          exceptIds: order.barredIds,
        },
      },
    ];
  }

  const decision = approvals.findLast((each) => each.decision)?.decision;
  if (!wasPending || !decision || signatures(before.approvals) === signatures(approvals)) return [];
  return [
    {
      kind: 'approval-decided',
      title: `${number} was ${decision.outcome} by ${decision.by.name}`,
      detail: decision.comment ? `${terms}: ${decision.comment}` : terms,
      to: { userIds: order.requesterIds },
    },
  ];
}

function signatures(route: readonly RouteStep[] = []): number {
  return route.filter(({ decision }) => decision).length;
}

export function routeInWords(route: RouteStep[]): string {
  const levels = route.map(({ label, decision }) =>
    decision
      ? `${decision.outcome} by ${decision.by.name}${decision.comment ? ` (${decision.comment})` : ''}`
      : `${label} to sign`,
  );
  return levels.join(', then ');
}
