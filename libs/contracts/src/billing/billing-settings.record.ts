import { recordType } from '../platform/record-type';

export const billingSettings = recordType({
  name: 'billing-settings',
  label: 'Billing settings',
  service: 'billing',
  page: '/dashboard/billing/settings',
  permission: 'finance.read',
  search: false,
  expiries: [],
  imports: [],
  actions: [],
  tags: ['BillingSettings'],
});
