import { pageUnder, recordType } from '../platform/record-type';

export const rank = recordType({
  name: 'rank',
  label: 'Rank',
  service: 'marine',
  page: pageUnder('marine/ranks'),
  permission: 'vessel.read',
  search: true,
  expiries: [],
  imports: ['ranks'],
  actions: ['activated', 'deactivated'],
});
