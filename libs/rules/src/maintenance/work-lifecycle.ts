import type { WorkStatus } from '@fairlead/contracts';
import { Lifecycle } from '../lifecycle';

export type WorkVerb =
  | 'edit'
  | 'start'
  | 'hold'
  | 'issue-parts'
  | 'complete'
  | 'reopen'
  | 'cancel'
  | 'defer'
  | 'approve-deferral'
  | 'reject-deferral'
  | 'sign-off';

export const UNFINISHED: WorkStatus[] = ['open', 'in-progress', 'on-hold'];

export const workLifecycle = new Lifecycle<WorkStatus, WorkVerb>({
  edit: { from: UNFINISHED, needs: 'work-order.write', done: 'edited' },
  start: { from: ['open', 'on-hold'], needs: 'work-order.write', done: 'started' },
  hold: { from: ['open', 'in-progress'], needs: 'work-order.write', done: 'put on hold' },
  'issue-parts': { from: UNFINISHED, needs: 'work-order.write', done: 'given parts' },
  complete: { from: ['open', 'in-progress'], needs: 'work-order.write', done: 'completed' },
  reopen: { from: ['completed'], needs: 'work-order.write', done: 'reopened' },
  cancel: { from: UNFINISHED, needs: 'work-order.write', done: 'cancelled' },
  defer: { from: UNFINISHED, needs: 'work-order.write', done: 'deferred' },
  'approve-deferral': { from: UNFINISHED, needs: 'work-order.approve', done: 'deferred' },
  'reject-deferral': { from: UNFINISHED, needs: 'work-order.approve', done: 'refused a deferral' },
  'sign-off': { from: ['completed'], needs: 'work-order.approve', done: 'signed off' },
});
