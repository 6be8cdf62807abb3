import { recordType } from '../platform/record-type';

export const fileImport = recordType({
  name: 'import',
  label: 'Import',
  service: 'records',
  page: '/dashboard/csv-templates',
  permission: 'audit.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['imported', 'undone'],
  tags: ['Import'],
});
