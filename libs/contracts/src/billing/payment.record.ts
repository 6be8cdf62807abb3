import { pageUnder, recordType } from '../platform/record-type';

export const payment = recordType({
  name: 'payment',
  label: 'Payment',
  service: 'billing',
  page: pageUnder('billing/payments'),
  permission: 'payment.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['refunded', 'reopened', 'allocated', 'posted', 'reversed'],
  tags: ['Payment'],
  numberSeries: { RCT: 'Payments in', PAY: 'Payments out' },
  permissions: {
    'payment.read': { allows: 'See payments', roles: ['accountant'] },
    'payment.write': {
      allows: 'Post, allocate, refund and reverse payments, and write balances off',
      roles: ['accountant'],
      alsoSees: ['customer.read', 'vendor.read', 'invoice.read', 'vendor-bill.read', 'bank.read'],
    },
  },
});
