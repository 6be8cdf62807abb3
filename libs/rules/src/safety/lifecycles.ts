import type { AuditStatus, Drill, FilledFormStatus, RiskStatus, SafetyReportStatus } from '@fairlead/contracts';
import { Lifecycle } from '../lifecycle';

const needs = 'safety.write';

export const reportLifecycle = new Lifecycle<
  SafetyReportStatus,
  'edit' | 'close' | 'reopen' | 'withdraw' | 'send-lesson'
>({
  edit: { from: ['open'], needs, done: 'edited' },
  close: { from: ['open'], needs, done: 'closed' },
  reopen: { from: ['closed', 'withdrawn'], needs, done: 'reopened' },
  withdraw: { from: ['open'], needs: 'safety.oversee', done: 'withdrawn' },
  'send-lesson': { from: ['open', 'closed'], needs: 'safety.oversee', done: 'sent as a lesson' },
});

export const drillLifecycle = new Lifecycle<Drill['status'], 'edit' | 'withdraw'>({
  edit: { from: ['held'], needs, done: 'edited' },
  withdraw: { from: ['held'], needs, done: 'withdrawn' },
});

export const fillingLifecycle = new Lifecycle<FilledFormStatus, 'edit' | 'reopen' | 'withdraw'>({
  edit: { from: ['draft'], needs, done: 'filled in' },
  reopen: { from: ['finished'], needs, done: 'reopened' },
  withdraw: { from: ['draft', 'finished'], needs, done: 'withdrawn' },
});

export const auditLifecycle = new Lifecycle<AuditStatus, 'edit' | 'complete' | 'reopen' | 'cancel'>({
  edit: { from: ['planned'], needs, done: 'changed or carried out' },
  complete: { from: ['planned'], needs, done: 'completed' },
  reopen: { from: ['completed'], needs, done: 'reopened' },
  cancel: { from: ['planned'], needs: 'safety.oversee', done: 'cancelled' },
});

export type RiskVerb = 'edit' | 'review' | 'approve' | 'reject' | 'retire';

const IN_USE: RiskStatus[] = ['in-force', 'awaiting-approval', 'rejected'];

export const riskLifecycle = new Lifecycle<RiskStatus, RiskVerb>({
  edit: { from: IN_USE, needs, done: 'edited' },
  review: { from: ['in-force'], needs, done: 'reviewed' },
  approve: { from: ['awaiting-approval'], needs: 'safety.oversee', done: 'approved' },
  reject: { from: ['awaiting-approval'], needs: 'safety.oversee', done: 'rejected' },
  retire: { from: IN_USE, needs, done: 'retired' },
});
