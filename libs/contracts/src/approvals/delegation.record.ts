import { recordType } from '../platform/record-type';

export const delegation = recordType({
  name: 'delegation',
  label: 'Delegation',
  service: 'identity',
  page: '/dashboard/purchasing/delegations',
  permission: 'approval-rule.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['revoked'],
  settledBy: ['revoked'],
  tags: ['Delegation'],
  permissions: {
    'delegation.write': {
      allows: 'Delegate their approvals, and stand in for others',
      roles: ['approver', 'accountant'],
      alsoSees: ['approval-rule.read'],
    },
  },
});
