import { recordType } from '../platform/record-type';

export const marineRules = recordType({
  name: 'marine-rules',
  label: 'Marine rules',
  service: 'marine',
  page: '/dashboard/marine/rules',
  permission: 'vessel.read',
  search: false,
  expiries: [],
  imports: [],
  actions: [],
  tags: ['MarineRule'],
  permissions: {
    'marine-rule.write': {
      allows: 'Change ranks, certificate types and requirements, rest and gas limits, and kinds of permit and drill',
      roles: ['crewing'],
      alsoSees: ['vessel.read'],
    },
  },
});
