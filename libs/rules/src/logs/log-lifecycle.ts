import type { LogStatus } from '@fairlead/contracts';
import { Lifecycle } from '../lifecycle';

export type LogVerb = 'edit' | 'remove' | 'submit' | 'withdraw' | 'approve' | 'reopen' | 'price-fuel';

export const logLifecycle = new Lifecycle<LogStatus, LogVerb>({
  edit: { from: ['draft'], needs: 'job-log.write', done: 'edited' },
  remove: { from: ['draft'], needs: 'job-log.write', done: 'deleted' },
  submit: { from: ['draft'], needs: 'job-log.write', done: 'submitted' },
  withdraw: { from: ['submitted'], needs: 'job-log.write', done: 'withdrawn' },
  approve: { from: ['submitted'], needs: 'job-log.approve', done: 'approved' },
  reopen: { from: ['submitted', 'approved'], needs: 'job-log.approve', done: 'reopened' },
  'price-fuel': { from: ['draft', 'submitted', 'approved', 'invoiced'], needs: 'job-log.approve', done: 'priced' },
});
