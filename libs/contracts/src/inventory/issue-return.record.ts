import { pageUnder, recordType } from '../platform/record-type';

export const issueReturn = recordType({
  name: 'issue-return',
  label: 'Issue return',
  service: 'inventory',
  page: pageUnder('inventory/issue-returns'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['posted', 'reversed'],
  numberSeries: { RET: 'Returned issues' },
});
