import { recordType } from '../platform/record-type';

export const company = recordType({
  name: 'company',
  label: 'Company',
  service: 'identity',
  page: (): string => '/dashboard/admin/company',
  permission: 'company.read',
  search: false,
  expiries: [],
  imports: [],
  actions: [],
  tags: ['Company'],
  permissions: {
    'company.read': { allows: "See the company's settings", roles: [] },
    'company.write': { allows: "Change the company's settings", roles: [] },
  },
});
