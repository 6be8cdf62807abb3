import { pageUnder, recordType } from '../platform/record-type';

export const acknowledgement = recordType({
  name: 'acknowledgement',
  label: 'Acknowledgement of the manual',
  service: 'marine',
  page: pageUnder('manual'),
  permission: 'crew.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['transferred', 'acknowledged'],
});
