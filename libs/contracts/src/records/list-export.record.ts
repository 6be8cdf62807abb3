import { recordType } from '../platform/record-type';

export const listExport = recordType({
  name: 'export',
  label: 'Export',
  service: 'records',
  page: '/dashboard/admin/audit-trail',
  permission: 'audit.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['exported', 'downloaded'],
  tags: ['CompanyExport'],
  permissions: {
    'company.export': { allows: 'Export the whole company, if they may also see all of it', roles: [] },
  },
});
