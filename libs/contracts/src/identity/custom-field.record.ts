import { pageUnder, recordType } from '../platform/record-type';

export const customField = recordType({
  name: 'custom-field',
  label: 'Custom field',
  service: 'identity',
  page: pageUnder('admin/custom-fields'),
  permission: 'custom-field.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['retired', 'reinstated'],
  tags: ['CustomField'],
  permissions: {
    'custom-field.read': { allows: 'See how custom fields are set up', roles: [] },
    'custom-field.write': { allows: 'Add, change and retire custom fields', roles: [] },
  },
});
