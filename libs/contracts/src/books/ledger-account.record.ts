import { pageUnder, recordType } from '../platform/record-type';

export const ledgerAccount = recordType({
  name: 'ledger-account',
  label: 'Account',
  service: 'billing',
  page: pageUnder('billing/accounts'),
  permission: 'account.read',
  search: true,
  expiries: [],
  imports: ['accounts'],
  actions: ['activated', 'deactivated'],
  tags: ['LedgerAccount'],
  permissions: {
    'account.read': { allows: 'See the chart of accounts', roles: ['buyer', 'approver', 'accountant'] },
    'account.write': { allows: 'Change and import the chart of accounts', roles: ['accountant'] },
  },
});
