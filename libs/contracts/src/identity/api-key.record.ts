import { pageUnder, recordType } from '../platform/record-type';

export const apiKey = recordType({
  name: 'api-key',
  label: 'API key',
  service: 'identity',
  page: pageUnder('admin/api-keys'),
  permission: 'api-key.read',
  search: true,
  expiries: ['api-key'],
  imports: [],
  actions: ['revoked', 'handed-over'],
  tags: ['ApiKey'],
  permissions: {
    'api-key.read': { allows: 'See API keys', roles: [] },
    'api-key.write': { allows: 'Make and revoke API keys', roles: [], alsoSees: ['user.read', 'division.read'] },
  },
});
