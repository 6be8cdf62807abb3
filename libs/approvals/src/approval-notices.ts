import { type ActionOfAny, type ApprovalNotices, type Notice, notice } from '@fairlead/contracts';
import type { ApprovableEntity } from './approvable.entity';
import { waitingStep } from './approval-route';

type Action = ActionOfAny<'purchase-order' | 'scrap-request'>;

const ASKS_FOR_A_SIGNATURE: Action[] = ['submitted', 'amended', 'approved', 'reassigned', 'reminded'];
const DECIDES: Action[] = ['approved', 'rejected'];

/** Whom to tell of what has just been done to a document. */
export function noticesOfSigning<Gist>(
  document: ApprovableEntity,
  action: Action,
  templates: ApprovalNotices<Gist>,
  gist: NoInfer<Gist>,
  revision?: number,
): Notice[] {
  const { number, approvals, matrix } = document;

  const step = document.isWaiting && waitingStep(approvals);
  if (step) {
    if (!ASKS_FOR_A_SIGNATURE.includes(action)) return [];
    return [
      notice(
        templates.waiting,
        { number, gist, raisedBy: document.raisedBy.name, isReminder: action === 'reminded' },
        {
          userIds: step.users.map((user) => user.id),
          roles: step.role ? [step.role] : [],
          standIns: true,
          permission: matrix.permission,
          exceptIds: document.barredIds,
          otherwise: action === 'reminded' ? 'approval-rule.write' : undefined,
        },
      ),
    ];
  }

  const decision = approvals.findLast((each) => each.decision)?.decision;
  if (!decision || !DECIDES.includes(action)) return [];
  return [notice(templates.decided, { number, gist, decision, revision }, { userIds: document.requesterIds })];
}
