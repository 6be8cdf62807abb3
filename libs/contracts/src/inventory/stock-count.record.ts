import { pageUnder, recordType } from '../platform/record-type';

export const stockCount = recordType({
  name: 'stock-count',
  label: 'Stock count',
  service: 'inventory',
  page: pageUnder('inventory/counts'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['withdrawn', 'posted', 'opened', 'counted', 'cancelled'],
  numberSeries: { CNT: 'Stock counts' },
  permissions: {
    'stock-count.write': {
      allows: 'Count stock, and post the differences',
      roles: ['storekeeper', 'maintainer', 'master'],
      alsoSees: ['stock.read', 'item.read', 'warehouse.read'],
    },
  },
});
