import { pageUnder, recordType } from '../platform/record-type';

export const vendor = recordType({
  name: 'vendor',
  label: 'Vendor',
  service: 'purchasing',
  page: pageUnder('vendors'),
  permission: 'vendor.read',
  search: true,
  customFields: true,
  expiries: [],
  imports: ['vendors'],
  actions: ['activated', 'deactivated', 'put-on-hold', 'released'],
  tags: ['Vendor'],
  permissions: {
    'vendor.read': {
      allows: 'See vendors',
      roles: ['buyer', 'approver', 'storekeeper', 'maintainer', 'accountant', 'master'],
    },
    'vendor.write': { allows: 'Add, change and import vendors', roles: ['buyer', 'accountant'] },
  },
});
