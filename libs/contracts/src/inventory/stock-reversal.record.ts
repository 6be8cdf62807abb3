import { pageUnder, recordType } from '../platform/record-type';

export const stockReversal = recordType({
  name: 'stock-reversal',
  label: 'Stock reversal',
  service: 'inventory',
  page: pageUnder('inventory/reversals'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['posted', 'reversed'],
  numberSeries: { REV: 'Stock reversals' },
  permissions: {
    'stock.reverse': { allows: 'Reverse stock postings', roles: ['storekeeper'] },
  },
});
