import { pageUnder, recordType } from '../platform/record-type';

export const transferReceipt = recordType({
  name: 'transfer-receipt',
  label: 'Transfer receipt',
  service: 'inventory',
  page: pageUnder('inventory/transfer-receipts'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['posted', 'reversed'],
  numberSeries: { TRR: 'Transfer receipts' },
});
