import { pageUnder, recordType } from '../platform/record-type';

export const crewMember = recordType({
  name: 'crew-member',
  label: 'Crew member',
  service: 'marine',
  page: pageUnder('crew'),
  permission: 'crew.read',
  search: true,
  customFields: true,
  expiries: [],
  imports: ['crew'],
  actions: ['activated', 'deactivated', 'changed-vessels'],
  tags: ['Crew'],
  permissions: {
    'crew.read': {
      allows: 'See crew, whether their documents are valid, their assignments and their rest hours',
      roles: ['crewing', 'master'],
    },
    'crew.write': {
      allows: 'Add, change and import crew and their documents',
      roles: ['crewing'],
      alsoSees: ['vessel.read', 'division.read'],
    },
    'crew-personal.read': {
      allows: "See the crew's personal and medical details",
      roles: ['crewing'],
      alsoSees: ['crew.read'],
    },
  },
});
