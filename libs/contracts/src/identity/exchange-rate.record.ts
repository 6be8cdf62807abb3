import { pageUnder, recordType } from '../platform/record-type';

export const exchangeRate = recordType({
  name: 'exchange-rate',
  label: 'Exchange rate',
  service: 'identity',
  page: pageUnder('admin/currencies'),
  permission: 'rate.read',
  search: true,
  expiries: [],
  imports: ['exchange-rates'],
  actions: [],
});
