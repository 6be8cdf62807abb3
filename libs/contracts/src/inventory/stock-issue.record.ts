import { pageUnder, recordType } from '../platform/record-type';

export const stockIssue = recordType({
  name: 'stock-issue',
  label: 'Stock issue',
  service: 'inventory',
  page: pageUnder('inventory/issues'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['posted', 'reversed'],
  numberSeries: { ISS: 'Stock issues' },
  permissions: {
    'stock-issue.post': {
      allows: 'Issue and reserve stock, and take issues back',
      roles: ['storekeeper', 'maintainer', 'master'],
      alsoSees: ['asset.read', 'work-order.read', 'stock.read', 'item.read', 'warehouse.read'],
    },
  },
});
