import { pageUnder, recordType } from '../platform/record-type';

export const budget = recordType({
  name: 'budget',
  label: 'Budget',
  service: 'billing',
  page: pageUnder('billing/budgets'),
  permission: 'budget.read',
  search: true,
  expiries: [],
  imports: ['budgets'],
  actions: ['revised'],
  tags: ['Budget'],
  permissions: {
    'budget.read': { allows: 'See budgets, and what is left of them', roles: ['buyer', 'approver', 'accountant'] },
    'budget.write': {
      allows: 'Set, revise and import budgets',
      roles: ['accountant'],
      alsoSees: ['account.read', 'division.read', 'asset.read'],
    },
  },
});
