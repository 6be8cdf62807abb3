import { pageUnder, recordType } from '../platform/record-type';

export const stockAdjustment = recordType({
  name: 'stock-adjustment',
  label: 'Stock adjustment',
  service: 'inventory',
  page: pageUnder('inventory/adjustments'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['posted', 'reversed'],
  numberSeries: { ADJ: 'Stock adjustments' },
  permissions: {
    'stock-adjustment.post': {
      allows: 'Adjust stock',
      roles: ['storekeeper'],
      alsoSees: ['stock.read', 'item.read', 'warehouse.read'],
    },
  },
});
