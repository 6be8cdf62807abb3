import { recordType } from '../platform/record-type';

export const savedReport = recordType({
  name: 'saved-report',
  label: 'Saved report',
  service: 'records',
  page: '/dashboard/reports',
  permission: 'audit.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['stopped', 'handed-over', 'mailed'],
  tags: ['SavedReport'],
});
