import { pageUnder, recordType } from '../platform/record-type';

export const meter = recordType({
  name: 'meter',
  label: 'Meter',
  service: 'assets',
  page: pageUnder('assets/meters'),
  permission: 'asset.read',
  search: true,
  expiries: [],
  imports: ['meters'],
  actions: ['transferred', 'moved', 'held-a-reading'],
  tags: ['Meter'],
});
