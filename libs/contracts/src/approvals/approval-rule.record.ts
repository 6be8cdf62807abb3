import { pageUnder, recordType } from '../platform/record-type';

export const approvalRule = recordType({
  name: 'approval-rule',
  label: 'Approval rule',
  service: 'purchasing',
  page: pageUnder('admin/approval-matrix'),
  permission: 'approval-rule.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['reassigned'],
  tags: ['ApprovalRule'],
  permissions: {
    'approval-rule.read': {
      allows: 'See the approval matrices, and who stands in for whom',
      roles: ['buyer', 'approver', 'accountant'],
    },
    'approval-rule.write': {
      allows: "Change the approval matrices, and reassign a leaver's approvals",
      roles: [],
      alsoSees: ['user.read', 'division.read'],
    },
  },
});
