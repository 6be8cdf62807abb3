import { pageUnder, recordType } from '../platform/record-type';

export const assignment = recordType({
  name: 'assignment',
  label: 'Assignment',
  service: 'marine',
  page: pageUnder('assignments'),
  permission: 'crew.read',
  search: false,
  expiries: [],
  imports: ['sea-service'],
  actions: ['transferred', 'gave-way', 'cancelled', 'signed-on', 'signed-off', 'imported'],
  tags: ['Assignment'],
  permissions: {
    'assignment.write': {
      allows: 'Plan, change and cancel assignments',
      roles: ['crewing'],
      alsoSees: ['crew.read', 'vessel.read'],
    },
    'assignment.sign': {
      allows: 'Sign crew on and off',
      roles: ['crewing', 'master'],
      alsoSees: ['crew.read', 'vessel.read'],
    },
    'assignment.override': {
      allows: 'Assign someone despite a gap in their documents',
      roles: ['crewing'],
      alsoSees: ['crew.read', 'vessel.read'],
    },
  },
});
