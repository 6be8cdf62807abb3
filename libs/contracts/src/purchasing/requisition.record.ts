import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const requisition = recordType({
  name: 'requisition',
  label: 'Requisition',
  service: 'purchasing',
  page: pageUnder('purchasing/requisitions'),
  permission: 'requisition.read',
  search: true,
  customFields: true,
  expiries: [],
  imports: [],
  actions: ['progressed', 'ordered', 'declined', 'raised', 'cancelled'],
  tags: ['Requisition'],
  numberSeries: { REQ: 'Requisitions' },
  permissions: {
    'requisition.read': { allows: 'See requisitions', roles: everyRole },
    'requisition.write': {
      allows: 'Raise requisitions, and change or cancel their own',
      roles: everyRole,
      alsoSees: ['item.read', 'warehouse.read', 'division.read', 'asset.read'],
    },
  },
});
