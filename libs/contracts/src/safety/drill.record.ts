import { pageUnder, recordType } from '../platform/record-type';

export const drill = recordType({
  name: 'drill',
  label: 'Drill',
  service: 'marine',
  page: pageUnder('drills'),
  permission: 'safety.read',
  search: true,
  expiries: ['drill'],
  imports: ['drills'],
  actions: ['transferred', 'withdrawn'],
  tags: ['Drill'],
  numberSeries: { DRL: 'Drills' },
});
