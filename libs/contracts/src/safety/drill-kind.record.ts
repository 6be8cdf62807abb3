import { pageUnder, recordType } from '../platform/record-type';

export const drillKind = recordType({
  name: 'drill-kind',
  label: 'Kind of drill',
  service: 'marine',
  page: pageUnder('drill-kinds'),
  permission: 'safety.read',
  search: false,
  expiries: [],
  imports: ['drill-kinds'],
  actions: ['activated', 'deactivated'],
});
