import { recordType } from '../platform/record-type';

export const quoteRule = recordType({
  name: 'quote-rule',
  label: 'Rule for quotes',
  service: 'purchasing',
  page: '/dashboard/purchasing/quote-requests',
  permission: 'purchase-order.read',
  search: false,
  expiries: [],
  imports: [],
  actions: [],
});
