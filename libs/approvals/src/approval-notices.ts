import type { Notice } from '@fairlead/contracts';
import type { ApprovableEntity } from './approvable.entity';
import { signatureInWords, waitingStep } from './approval-route';

const ASKS_FOR_A_SIGNATURE = ['submitted', 'amended', 'approved', 'reassigned', 'reminded'];
const DECIDES = ['approved', 'rejected'];

/** Whom to tell of what has just been done to a document. */
export function approvalNotices(document: ApprovableEntity, action: string): Notice[] {
  const { id, number, approvals, matrix, gist } = document;

  const step = document.isWaiting && waitingStep(approvals);
  if (step) {
    if (!ASKS_FOR_A_SIGNATURE.includes(action)) return [];
    return [
      {
        kind: 'approval-waiting',
        title: `${number} is ${action === 'reminded' ? 'still ' : ''}waiting for your approval`,
        detail: `${gist}, raised by ${document.raisedBy.name}`,
        page: matrix.queuePage(id),
        to: {
          userIds: step.users.map((user) => user.id),
          roles: step.role ? [step.role] : [],
          standIns: true,
          permission: matrix.permission,
          exceptIds: document.barredIds,
          otherwise: action === 'reminded' ? 'approval-rule.write' : undefined,
        },
      },
    ];
  }

  const decision = approvals.findLast((each) => each.decision)?.decision;
  if (!decision || !DECIDES.includes(action)) return [];
  return [
    {
      kind: 'approval-decided',
      title: `${number} was ${signatureInWords(decision)}`,
      detail: decision.comment ? `${gist}: ${decision.comment}` : gist,
      to: { userIds: document.requesterIds },
    },
  ];
}
