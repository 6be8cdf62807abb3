import type { ApprovalStep, Caller } from '@fairlead/contracts';
import { clock, forbidden, type Problem } from '@fairlead/service-kit';
import { isAskedOf, neededLater, signerIds, signerKeysFor, waitingStep } from './approval-route';
import type { PurchaseOrderEntity } from './purchase-order.entity';

type Outcome = NonNullable<ApprovalStep['decision']>['outcome'];

/** Why the caller can't sign the waiting step, or undefined if they can. */
export function barToSigning(order: PurchaseOrderEntity, caller: Caller): Problem | undefined {
  const step = waitingStep(order.approvals);
  if (order.requesterIds.includes(caller.id)) {
    return forbidden('own-order', `You raised or submitted ${order.number}, so someone else must decide on it.`);
  }
  if (signerIds(order.approvals).includes(caller.id)) {
    return forbidden('already-signed', `You have signed ${order.number} once. Someone else must sign this level.`);
  }
  if (!step || !isAskedOf(step, caller)) {
    return forbidden('not-your-step', `${order.number} is waiting on ${step?.label ?? 'nobody'}.`);
  }
  if (order.barredIds.includes(caller.id)) {
    return forbidden('needed-later', `A later level of ${order.number} needs you, so someone else must sign this one.`);
  }
  return undefined;
}

export function decide(order: PurchaseOrderEntity, caller: Caller, outcome: Outcome, comment: string | null): void {
  const bar = barToSigning(order, caller);
  if (bar) throw bar;

  const waiting = waitingStep(order.approvals);
  const decision = { outcome, by: { id: caller.id, name: caller.name }, at: clock.instant(), comment };
  order.approvals = order.approvals.map((step) => (step === waiting ? { ...step, decision } : step));
}

/** Puts the order before the signers of its next step, or releases it when no step is left. */
export function passOn(order: PurchaseOrderEntity): void {
  const { approvals, requesterIds } = order;
  const step = waitingStep(approvals);
  if (!step) return leaveQueue(order, 'approved');

  order.status = 'pending';
  order.signers = signerKeysFor(step);
  order.barredIds = [...requesterIds, ...signerIds(approvals), ...neededLater(approvals)];
}

export function leaveQueue(order: PurchaseOrderEntity, status: PurchaseOrderEntity['status']): void {
  order.status = status;
  order.signers = [];
  order.barredIds = [];
}
