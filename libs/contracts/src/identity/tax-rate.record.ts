import { pageUnder, recordType } from '../platform/record-type';

export const taxRate = recordType({
  name: 'tax-rate',
  label: 'Tax rate',
  service: 'identity',
  page: pageUnder('admin/tax-rates'),
  permission: 'rate.read',
  search: true,
  expiries: [],
  imports: ['tax-rates'],
  actions: ['activated', 'deactivated'],
  tags: ['TaxRate'],
});
