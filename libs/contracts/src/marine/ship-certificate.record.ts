import { pageUnder, recordType } from '../platform/record-type';

export const shipCertificate = recordType({
  name: 'ship-certificate',
  label: 'Ship certificate',
  service: 'marine',
  page: pageUnder('ship-certificates'),
  permission: 'vessel.read',
  search: true,
  expiries: ['ship-certificate', 'survey'],
  imports: ['ship-certificates'],
  actions: ['withdrawn', 'dropped', 'transferred', 'surveyed'],
  settledBy: ['withdrawn', 'dropped'],
  tags: ['ShipCertificate'],
  permissions: {
    'ship-certificate.write': {
      allows: 'Add, renew and import ship certificates and licences, and record surveys',
      roles: ['crewing', 'master'],
      alsoSees: ['vessel.read'],
    },
  },
});
