import { pageUnder, recordType } from '../platform/record-type';

export const customer = recordType({
  name: 'customer',
  label: 'Customer',
  service: 'billing',
  page: pageUnder('customers'),
  permission: 'customer.read',
  search: true,
  customFields: true,
  expiries: [],
  imports: ['customers'],
  actions: ['activated', 'deactivated'],
  tags: ['Customer'],
  permissions: {
    'customer.read': { allows: 'See customers', roles: ['accountant'] },
    'customer.write': { allows: 'Add, change and import customers', roles: ['accountant'] },
  },
});
