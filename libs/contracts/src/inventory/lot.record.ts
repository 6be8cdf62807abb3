import { pageUnder, recordType } from '../platform/record-type';

export const lot = recordType({
  name: 'lot',
  label: 'Lot',
  service: 'inventory',
  page: pageUnder('inventory/lots'),
  permission: 'stock.read',
  search: true,
  expiries: ['stock-lot'],
  imports: [],
  actions: ['transferred'],
});
