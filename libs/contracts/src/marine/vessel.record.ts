import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const vessel = recordType({
  name: 'vessel',
  label: 'Vessel',
  service: 'marine',
  page: pageUnder('vessels'),
  permission: 'vessel.read',
  search: true,
  customFields: true,
  expiries: [],
  imports: ['vessels'],
  actions: ['activated', 'deactivated', 'followed-a-name', 'followed-her-asset'],
  tags: ['Vessel'],
  permissions: {
    'vessel.read': { allows: 'See vessels, their certificates and whether they may sail', roles: everyRole },
    'vessel.write': {
      allows: 'Add, change and import vessels, and set their safe manning',
      roles: ['crewing'],
      alsoSees: ['division.read'],
    },
  },
});
