import { recordType } from '../platform/record-type';

export const mail = recordType({
  name: 'mail',
  label: 'Mail',
  service: 'records',
  page: '/dashboard/admin',
  permission: 'service.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['stalled'],
});
