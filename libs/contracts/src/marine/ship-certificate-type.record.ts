import { pageUnder, recordType } from '../platform/record-type';

export const shipCertificateType = recordType({
  name: 'ship-certificate-type',
  label: 'Ship certificate type',
  service: 'marine',
  page: pageUnder('marine/ship-certificate-types'),
  permission: 'vessel.read',
  search: true,
  expiries: [],
  imports: ['ship-certificate-types'],
  actions: ['activated', 'deactivated'],
});
