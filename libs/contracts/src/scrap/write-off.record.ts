import { recordType } from '../platform/record-type';
import { scrapRequest } from './scrap-request.record';

export const writeOff = recordType({
  name: 'write-off',
  label: 'Write-off',
  service: 'inventory',
  page: scrapRequest.page,
  permission: 'stock.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['posted', 'reversed'],
  numberSeries: { WOF: 'Write-offs of scrap' },
});
