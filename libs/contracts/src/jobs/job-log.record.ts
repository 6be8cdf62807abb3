import { pageUnder, recordType } from '../platform/record-type';

export const jobLog = recordType({
  name: 'job-log',
  label: 'Job log',
  service: 'marine',
  page: pageUnder('job-logs'),
  permission: 'job-log.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['approved', 'reopened', 'priced-its-fuel', 'withdrawn', 'submitted', 'billed', 'freed-from-its-invoice'],
  settledBy: ['approved', 'reopened', 'withdrawn'],
  tags: ['JobLog'],
  permissions: {
    'job-log.read': { allows: 'See daily logs', roles: ['approver', 'maintainer', 'accountant', 'master'] },
    'job-log.write': {
      allows: 'Write and submit daily logs',
      roles: ['maintainer', 'master'],
      alsoSees: ['job.read', 'asset.read'],
    },
    'job-log.approve': {
      allows: 'Approve and reopen daily logs, and price their fuel',
      roles: ['approver', 'accountant'],
    },
  },
});
