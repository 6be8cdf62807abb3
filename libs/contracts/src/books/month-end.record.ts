import { recordType } from '../platform/record-type';

export const monthEnd = recordType({
  name: 'month-end',
  label: 'Month end',
  service: 'billing',
  page: (month: string): string => `/dashboard/billing/close?month=${month}`,
  permission: 'finance.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['depreciated', 'revalued', 'accrued'],
});
