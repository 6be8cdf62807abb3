import { everyRole, recordType } from '../platform/record-type';
import { item } from './item.record';

export const stockLevel = recordType({
  name: 'stock-level',
  label: 'Stock level',
  service: 'inventory',
  page: item.page,
  permission: 'stock.read',
  search: false,
  expiries: [],
  imports: ['stock-levels'],
  actions: ['transferred'],
  tags: ['Stock'],
  permissions: {
    'stock.read': { allows: 'See stock, movements, receipts and issues', roles: everyRole },
  },
});
