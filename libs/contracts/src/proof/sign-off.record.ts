import { recordType } from '../platform/record-type';

/** Each opens with the log or the job that it is about. */
export function pageOfSignedWork(jobId: string, logId?: string): string {
  return logId ? `/dashboard/job-logs/${logId}` : `/dashboard/jobs/${jobId}`;
}

export const signOff = recordType({
  name: 'sign-off',
  label: "Customer's sign-off",
  service: 'marine',
  page: pageOfSignedWork,
  permission: 'sign-off.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['recorded-a-signature', 'recorded-a-dispute'],
  tags: ['SignOff'],
  permissions: {
    'sign-off.read': {
      allows: 'See what customers have signed or disputed',
      roles: ['approver', 'maintainer', 'accountant', 'master'],
      alsoSees: ['job.read', 'job-log.read'],
    },
    'sign-off.write': {
      allows: "Take a customer's signature, and send or revoke a link to sign",
      roles: ['approver', 'maintainer', 'accountant', 'master'],
      alsoSees: ['job.read', 'job-log.read'],
    },
  },
});
