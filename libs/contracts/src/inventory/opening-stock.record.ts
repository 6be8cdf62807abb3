import { pageUnder, recordType } from '../platform/record-type';

export const openingStock = recordType({
  name: 'opening-stock',
  label: 'Opening stock',
  service: 'inventory',
  page: pageUnder('inventory/opening-stock'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: ['opening-stock'],
  actions: ['posted', 'reversed'],
  numberSeries: { OPN: 'Opening stock' },
  permissions: {
    'opening-stock.post': {
      allows: 'Enter and import opening stock',
      roles: ['storekeeper'],
      alsoSees: ['stock.read', 'item.read', 'warehouse.read'],
    },
  },
});
