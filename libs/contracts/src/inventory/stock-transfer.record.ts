import { pageUnder, recordType } from '../platform/record-type';

export const stockTransfer = recordType({
  name: 'stock-transfer',
  label: 'Stock transfer',
  service: 'inventory',
  page: pageUnder('inventory/transfers'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['posted', 'reversed', 'received', 'reopened'],
  numberSeries: { TRF: 'Stock transfers' },
  permissions: {
    'stock-transfer.post': {
      allows: 'Send and receive transfers',
      roles: ['buyer', 'storekeeper', 'maintainer', 'master'],
      alsoSees: ['stock.read', 'item.read', 'warehouse.read'],
    },
  },
});
