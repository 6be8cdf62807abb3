import { recordType } from '../platform/record-type';

export const certificateRequirement = recordType({
  name: 'certificate-requirement',
  label: 'Certificate requirement',
  service: 'marine',
  page: '/dashboard/marine/requirements',
  permission: 'vessel.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['transferred'],
});
