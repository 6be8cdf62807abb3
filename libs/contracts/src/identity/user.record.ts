import { pageUnder, recordType } from '../platform/record-type';

export const user = recordType({
  name: 'user',
  label: 'User',
  service: 'identity',
  page: pageUnder('admin/users'),
  permission: 'user.read',
  search: true,
  expiries: [],
  imports: ['users'],
  actions: [
    'changed-password',
    'requested-access',
    'accepted-invitation',
    'reset-password',
    'linked-single-sign-on',
    'enabled-two-factor',
    'disabled-two-factor',
    'reset-two-factor',
  ],
  tags: ['User', 'Access'],
  permissions: {
    'user.read': { allows: 'See users and roles', roles: [] },
    'user.write': { allows: 'Add and change users', roles: [], alsoSees: ['division.read', 'asset.read'] },
  },
});
