import { recordType } from '../platform/record-type';

export const pastPrice = recordType({
  name: 'past-price',
  label: 'Past price',
  service: 'purchasing',
  page: '/dashboard/purchasing/prices',
  permission: 'purchase-order.read',
  search: false,
  expiries: [],
  imports: ['past-prices'],
  actions: [],
});
