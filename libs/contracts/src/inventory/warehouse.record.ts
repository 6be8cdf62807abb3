import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const warehouse = recordType({
  name: 'warehouse',
  label: 'Warehouse',
  service: 'inventory',
  page: pageUnder('warehouses'),
  permission: 'warehouse.read',
  search: true,
  expiries: [],
  imports: ['warehouses'],
  actions: ['activated', 'deactivated'],
  tags: ['Warehouse'],
  permissions: {
    'warehouse.read': { allows: 'See warehouses', roles: everyRole },
    'warehouse.write': {
      allows: 'Add, change and import warehouses',
      roles: ['storekeeper'],
      alsoSees: ['division.read', 'asset.read'],
    },
  },
});
