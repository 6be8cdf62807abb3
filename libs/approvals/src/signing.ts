import {
  type BatchApproval,
  type BatchOutcome,
  type Caller,
  holds,
  type Principal,
  reaches,
} from '@fairlead/contracts';
import { clock, forbidden, personOf, Problem, type Select, type UnitOfWork } from '@fairlead/service-kit';
import type { ApprovableEntity } from './approvable.entity';
import {
  type Decision,
  isAskedOf,
  neededLater,
  signerIds,
  signerKeysFor,
  signerKeysOf,
  waitingStep,
} from './approval-route';
import type { Matrix } from './matrix';

export const REMIND_AFTER = { days: 2 };

/** The caller's own authority first, then that of each approver who has delegated to them. */
function authoritiesOf(caller: Caller, { permission }: Matrix): Principal[] {
  if (!holds(caller, permission)) return [];
  return [caller, ...(caller.standsInFor ?? []).filter((principal) => holds(principal, permission))];
}

function authorityToSign(document: ApprovableEntity, caller: Caller): Principal | Problem {
  const { number, approvals, barredIds, matrix } = document;
  if (document.requesterIds.includes(caller.id)) {
    return forbidden(`own-${matrix.noun}`, `You raised or submitted ${number}, so someone else must decide on it.`);
  }
  if (signerIds(approvals).includes(caller.id)) {
    return forbidden('already-signed', `You have signed ${number} once. Someone else must sign this level.`);
  }

  const step = waitingStep(approvals);
  const authority = authoritiesOf(caller, matrix)
    .filter((each) => each === caller || (reaches(each, document.describe()) && !barredIds.includes(each.id)))
    .find((each) => step && isAskedOf(step, each));
  if (!authority) return forbidden('not-your-step', `${number} is waiting on ${step?.label ?? 'nobody'}.`);
  if (barredIds.includes(caller.id)) {
    return forbidden('needed-later', `A later level of ${number} needs you, so someone else must sign this one.`);
  }
  return authority;
}

/** Takes `approve` and `reject` from a document's actions, unless the caller can sign it now. */
export function actionsWhileSigning(actions: string[], document: ApprovableEntity, caller: Caller): string[] {
  const maySign = document.isWaiting && !(authorityToSign(document, caller) instanceof Problem);
  return maySign ? actions : actions.filter((verb) => verb !== 'approve' && verb !== 'reject');
}

/** Keeps the documents that the caller can sign now. */
export function whereMaySign(query: Select, caller: Caller, matrix: Matrix): void {
  const { alias } = query;
  const grounds = authoritiesOf(caller, matrix).map((authority, at) => {
    const { id, divisionIds, vesselAssetIds } = authority;
    query.setParameters({
      [`keys${at}`]: signerKeysOf(authority),
      [`signer${at}`]: id,
      [`divisions${at}`]: divisionIds,
      [`vessels${at}`]: vesselAssetIds,
    });
    return [
      `${alias}.signers && :keys${at} AND :signer${at} <> ALL(${alias}.barred_ids)`,
      ...(divisionIds.length > 0 ? [`${alias}.division_id = ANY(:divisions${at})`] : []),
      ...(vesselAssetIds.length > 0 ? [`${alias}.vessel_asset_id = ANY(:vessels${at})`] : []),
    ].join(' AND ');
  });
  query.andWhere(`${alias}.remind_at IS NOT NULL AND (${grounds.join(' OR ') || 'false'})`);
  query.andWhere(`:caller <> ALL(${alias}.barred_ids)`, { caller: caller.id });
}

export function waitingOn(document: ApprovableEntity): string | null {
  return (document.isWaiting ? waitingStep(document.approvals)?.label : null) ?? null;
}

/** Signs the waiting step. A rejection ends the route, and an approval passes the document on. */
export function decide(
  document: ApprovableEntity,
  caller: Caller,
  { outcome, comment }: Pick<Decision, 'outcome' | 'comment'>,
): void {
  const authority = authorityToSign(document, caller);
  if (authority instanceof Problem) throw authority;

  const waiting = waitingStep(document.approvals);
  const decision: Decision = {
    outcome,
    by: personOf(caller),
    for: authority === caller ? null : personOf(authority),
    at: clock.instant(),
    comment,
  };
  document.approvals = document.approvals.map((step) => (step === waiting ? { ...step, decision } : step));
  if (outcome === 'approved') routeToNextStep(document);
  else leaveQueue(document);
}

/** Puts a document before the signers of its next step, if any is left. */
export function routeToNextStep(document: ApprovableEntity): void {
  const { approvals, requesterIds } = document;
  const step = waitingStep(approvals);
  if (!step) return leaveQueue(document);

  document.signers = signerKeysFor(step);
  document.barredIds = [...requesterIds, ...signerIds(approvals), ...neededLater(approvals)];
  document.remindAt = clock.now().plus(REMIND_AFTER).toUTC().toISO();
}

export function leaveQueue(document: ApprovableEntity): void {
  document.signers = [];
  document.barredIds = [];
  document.remindAt = null;
}

/** One refusal does not stop the rest. The order of the ids keeps two such batches from waiting for each other. */
export async function approveEach(
  work: UnitOfWork,
  { documents, comment }: BatchApproval,
  approve: (input: BatchApproval['documents'][number] & Pick<BatchApproval, 'comment'>) => Promise<unknown>,
): Promise<BatchOutcome> {
  const outcome: BatchOutcome = { signed: [], refused: [] };
  for (const { id, version } of documents.toSorted((a, b) => a.id.localeCompare(b.id))) {
    try {
      await work.attempt(() => approve({ id, version, comment }));
      outcome.signed.push(id);
    } catch (error) {
      if (!(error instanceof Problem) || error.status >= 500) throw error;
      outcome.refused.push({ id, code: error.code, detail: error.message });
    }
  }
  return outcome;
}
