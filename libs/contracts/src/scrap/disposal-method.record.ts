import { pageUnder, recordType } from '../platform/record-type';

export const disposalMethod = recordType({
  name: 'disposal-method',
  label: 'Disposal method',
  service: 'inventory',
  page: pageUnder('admin/disposal-methods'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: ['disposal-methods'],
  actions: ['activated', 'deactivated'],
  tags: ['DisposalMethod'],
  permissions: {
    'disposal-method.write': {
      allows: 'Add, change and import disposal methods',
      roles: [],
      alsoSees: ['stock.read', 'approval-rule.read'],
    },
  },
});
