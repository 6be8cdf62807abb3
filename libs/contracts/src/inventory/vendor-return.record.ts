import { pageUnder, recordType } from '../platform/record-type';

export const vendorReturn = recordType({
  name: 'vendor-return',
  label: 'Vendor return',
  service: 'inventory',
  page: pageUnder('inventory/vendor-returns'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['posted', 'reversed'],
  numberSeries: { RTV: 'Returns to vendors' },
});
