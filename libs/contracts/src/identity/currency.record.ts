import { recordType } from '../platform/record-type';

export const currency = recordType({
  name: 'currency',
  label: 'Currency',
  service: 'identity',
  page: (code: string): string => `/dashboard/admin/currencies?currency=${code}`,
  permission: 'rate.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['activated', 'deactivated'],
  tags: ['Rate'],
  permissions: {
    'rate.read': { allows: 'See currencies, exchange rates and tax rates', roles: ['buyer', 'accountant'] },
    'rate.write': { allows: 'Change currencies, exchange rates and tax rates', roles: ['accountant'] },
  },
});
