import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const division = recordType({
  name: 'division',
  label: 'Division',
  service: 'identity',
  page: pageUnder('admin/divisions'),
  permission: 'division.read',
  search: true,
  expiries: [],
  imports: ['divisions'],
  actions: ['activated', 'deactivated'],
  tags: ['Division'],
  permissions: {
    'division.read': { allows: 'See divisions', roles: everyRole },
    'division.write': { allows: 'Add and change divisions', roles: [] },
  },
});
