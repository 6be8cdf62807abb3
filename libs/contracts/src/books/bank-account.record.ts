import { pageUnder, recordType } from '../platform/record-type';

export const bankAccount = recordType({
  name: 'bank-account',
  label: 'Bank account',
  service: 'billing',
  page: pageUnder('billing/bank-accounts'),
  permission: 'bank.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['activated', 'deactivated', 'imported', 'taken-back'],
  tags: ['Bank'],
  permissions: {
    'bank.read': { allows: 'See bank accounts, their statements and the cash forecast', roles: ['accountant'] },
    'bank.write': {
      allows: 'Keep bank accounts, import statements, and post what their lines pay',
      roles: ['accountant'],
      alsoSees: ['account.read', 'invoice.read', 'vendor-bill.read', 'payment.read', 'customer.read', 'vendor.read'],
    },
  },
});

export const bankTransaction = recordType({
  name: 'bank-transaction',
  label: 'Bank line',
  service: 'billing',
  page: pageUnder('billing/bank-lines'),
  permission: 'bank.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['imported', 'matched', 'unmatched'],
});
