import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const item = recordType({
  name: 'item',
  label: 'Item',
  service: 'inventory',
  page: pageUnder('items'),
  permission: 'item.read',
  search: true,
  customFields: true,
  expiries: [],
  imports: ['items', 'pack-sizes', 'vendor-numbers', 'item-alternatives'],
  actions: ['activated', 'deactivated'],
  tags: ['Item'],
  permissions: {
    'item.read': { allows: 'See items and units', roles: everyRole },
    'item.write': { allows: 'Add, change and import items and units', roles: ['buyer', 'storekeeper'] },
  },
});
