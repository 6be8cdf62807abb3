import { pageUnder, recordType } from '../platform/record-type';

export const role = recordType({
  name: 'role',
  label: 'Role',
  service: 'identity',
  page: pageUnder('admin/roles'),
  permission: 'user.read',
  search: true,
  expiries: [],
  imports: [],
  actions: [],
  tags: ['Role'],
  permissions: {
    'role.write': { allows: 'Add and change roles', roles: [], alsoSees: ['user.read'] },
  },
});
