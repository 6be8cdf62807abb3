import { recordType } from '../platform/record-type';

export const stockValueChange = recordType({
  name: 'stock-value-change',
  label: 'Stock value change',
  service: 'inventory',
  page: '/dashboard/inventory',
  permission: 'stock.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['valued'],
  bookkeeping: true,
});
