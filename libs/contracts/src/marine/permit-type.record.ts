import { recordType } from '../platform/record-type';

export const permitType = recordType({
  name: 'permit-type',
  label: 'Permit type',
  service: 'marine',
  page: '/dashboard/marine/permit-types',
  permission: 'vessel.read',
  search: false,
  expiries: [],
  imports: [],
  actions: [],
});
