import { recordType } from '../platform/record-type';

export const stockSettings = recordType({
  name: 'stock-settings',
  label: 'Stock settings',
  service: 'inventory',
  page: '/dashboard/inventory/settings',
  permission: 'stock.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['locked', 'reopened'],
  tags: ['StockSettings'],
  permissions: {
    'stock-settings.write': {
      allows: 'Set the over-receipt tolerance',
      roles: ['accountant'],
      alsoSees: ['stock.read'],
    },
    'period.lock': { allows: 'Lock and reopen periods', roles: ['accountant'], alsoSees: ['stock.read'] },
  },
});
