import { pageUnder, recordType } from '../platform/record-type';

export const scrapRequest = recordType({
  name: 'scrap-request',
  label: 'Scrap request',
  service: 'inventory',
  page: pageUnder('inventory/scrap-management'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['submitted', 'approved', 'rejected', 'withdrawn', 'reassigned', 'reminded', 'disposed', 'brought-back'],
  settledBy: ['approved', 'rejected', 'withdrawn'],
  tags: ['Scrap'],
  numberSeries: { SCR: 'Scrap requests' },
  permissions: {
    'scrap.write': {
      allows: 'Ask to scrap stock, and record its disposal',
      roles: ['storekeeper', 'master'],
      alsoSees: ['stock.read', 'item.read', 'warehouse.read'],
    },
    'scrap.approve': {
      allows: 'Approve or reject scrap where the matrix names them',
      roles: ['approver', 'accountant'],
      alsoSees: ['stock.read'],
    },
  },
});
