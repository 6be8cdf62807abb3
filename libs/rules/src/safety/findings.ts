import {
  type Caller,
  type FilledFormRow,
  type FindingStatus,
  type Gravity,
  type NonConformity,
  pages,
  printedDay,
  type Question,
  type Reason,
  type WorkOrderRow,
} from '@fairlead/contracts';
import { v5 as idFromName } from 'uuid';
import { after, FOR_EVER, isIn, overlapOf, type Period } from '../calendar';
import { Lifecycle } from '../lifecycle';
import { forbidden, refused } from '../problem';
import { type AskedQuestion, failureInWords } from './answers';

export type FindingVerb =
  'edit' | 'raise-work' | 'resolve' | 'verify' | 'reopen' | 'cancel' | 'approve-easing' | 'reject-easing';

export const UNCLOSED: FindingStatus[] = ['open', 'resolved'];

const DAYS_TO_RESOLVE = 30;

const needs = 'safety.write';

export const findingLifecycle = new Lifecycle<FindingStatus, FindingVerb>({
  edit: { from: ['open'], needs, done: 'edited' },
  'raise-work': { from: ['open'], needs, done: 'given work' },
  resolve: { from: ['open'], needs, done: 'resolved' },
  verify: { from: ['resolved'], needs: 'safety.verify', done: 'verified' },
  reopen: { from: ['resolved', 'verified', 'cancelled'], needs, done: 'reopened' },
  cancel: { from: ['open'], needs, done: 'cancelled' },
  'approve-easing': { from: ['open'], needs: 'safety.verify', done: 'eased' },
  'reject-easing': { from: ['open'], needs: 'safety.verify', done: 'eased' },
});

type Finding = Omit<NonConformity, 'actions' | 'overdue' | 'stopsHer'>;

export function usualDueDate(raisedOn: string): string {
  return after(raisedOn, { days: DAYS_TO_RESOLVE });
}

export function failedTitle({ text }: Question): string {
  return `Failed: ${text}`.slice(0, 200);
}

/** The id of the finding that a device's step raises for one answer. Both sides work it out, so that later steps can name it. */
export function idOfFailure(stepRecordId: string, { key }: Question): string {
  return idFromName(key, stepRecordId);
}

/** What a failed answer raises. */
export function findingFor(
  failure: AskedQuestion,
  { formName, filledOn }: Pick<FilledFormRow, 'formName' | 'filledOn'>,
): Record<'title' | 'description' | 'raisedOn' | 'dueOn', string> {
  return {
    title: failedTitle(failure.question),
    description: `${failureInWords(failure)} (${formName})`,
    raisedOn: filledOn,
    dueOn: usualDueDate(filledOn),
  };
}

/** The first day on which it stops her, unless it is closed by then. */
export function firstDayStopped({ grade, detention, source, dueOn }: Gravity, raisedOn: string): string | undefined {
  if (grade === 'major' || detention) return raisedOn;
  return dueOn && (source === 'class' || source === 'port-state') ? after(dueOn, { days: 1 }) : undefined;
}

/** Whether a change, or with none a cancellation, would lift a stop or put it off. */
export function easesAStop(finding: Gravity & Pick<Finding, 'raisedOn' | 'vesselId'>, to: Gravity | null): boolean {
  const first = (gravity: Gravity | null): string =>
    (gravity && firstDayStopped(gravity, finding.raisedOn)) ?? FOR_EVER;
  return finding.vesselId !== null && first(to) > first(finding);
}

/** It stops her until a second person has verified it. */
export function daysStopped(finding: Finding): Period | undefined {
  const { vesselId, status, raisedOn, closedOn } = finding;
  const from = vesselId && status !== 'cancelled' && firstDayStopped(finding, raisedOn);
  const to = closedOn ? after(closedOn, { days: -1 }) : FOR_EVER;
  return from && from <= to ? { from, to } : undefined;
}

export function stopReasonOf(finding: Finding, range: Period): Reason | undefined {
  const stopped = daysStopped(finding);
  const days = stopped && overlapOf(stopped, range);
  if (!days) return undefined;
  const { id, number, title, source, grade, detention, dueOn, status } = finding;
  const item = source === 'class' ? 'a condition of class' : 'a port-state item';
  const [code, what] = detention
    ? ['detention', 'a detention']
    : grade === 'major'
      ? ['major-non-conformity', 'a major non-conformity']
      : [
          source === 'class' ? 'condition-of-class-overdue' : 'port-state-item-overdue',
          `${item}, due by ${printedDay(dueOn ?? days.from)}`,
        ];
  const isResolved = status === 'resolved';
  const message = `${number}, ${title}, is ${what}.${isResolved ? ' It is resolved, and a second person has yet to verify that.' : ''}`;
  return {
    ...days,
    code,
    message,
    area: 'safety',
    page: pages.nonConformity(id),
    remedy: isResolved ? 'Verify it' : 'Open the finding',
  };
}

/** A finding as someone sees it today. */
export function showFinding(
  finding: Finding,
  caller: Pick<Caller, 'id' | 'permissions'>,
  today: string,
): NonConformity {
  const { status, dueOn, easing, resolvedBy, awaitsWorkOrder } = finding;
  const stopped = daysStopped(finding);
  const offered: Partial<Record<FindingVerb, boolean>> = {
    'raise-work': !awaitsWorkOrder,
    verify: resolvedBy?.id !== caller.id,
    cancel: !easing,
    'approve-easing': easing !== null && easing.by.id !== caller.id,
    'reject-easing': easing !== null,
  };
  return {
    ...finding,
    overdue: UNCLOSED.includes(status) && dueOn !== null && dueOn < today,
    stopsHer: stopped !== undefined && isIn(today, stopped),
    actions: findingLifecycle.actionsFor(finding, caller).filter((verb) => offered[verb] ?? true),
  };
}

export function assertSecondPerson(
  { number, resolvedBy }: Pick<Finding, 'number' | 'resolvedBy'>,
  caller: Pick<Caller, 'id'>,
): void {
  if (resolvedBy?.id === caller.id)
    throw forbidden('own-resolution', `You resolved ${number}, so someone else must verify it.`);
}

export function assertWorkEnded(
  { number }: Pick<Finding, 'number'>,
  order: Pick<WorkOrderRow, 'number' | 'status'> | undefined,
): void {
  if (!order || order.status === 'completed' || order.status === 'cancelled') return;
  throw refused('work-unfinished', `${order.number}, the work for ${number}, is not finished. Complete it first.`);
}

export const NOT_RESOLVED = {
  status: 'open',
  resolvedBy: null,
  resolvedOn: null,
  verifiedBy: null,
  closedOn: null,
} as const;
