import { pageUnder, recordType } from '../platform/record-type';

export const certificateType = recordType({
  name: 'certificate-type',
  label: 'Certificate type',
  service: 'marine',
  page: pageUnder('marine/certificate-types'),
  permission: 'vessel.read',
  search: true,
  expiries: [],
  imports: ['certificate-types'],
  actions: ['activated', 'deactivated'],
});
