import { pageUnder, recordType } from '../platform/record-type';

export const priceList = recordType({
  name: 'price-list',
  label: 'Price list',
  service: 'purchasing',
  page: pageUnder('purchasing/price-lists'),
  permission: 'purchase-order.read',
  search: true,
  expiries: [],
  imports: ['price-lists'],
  actions: [],
  tags: ['PriceList'],
});
