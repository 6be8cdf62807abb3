import { everyRole, pageUnder, recordType } from '../platform/record-type';

export const asset = recordType({
  name: 'asset',
  label: 'Asset',
  service: 'assets',
  page: pageUnder('assets'),
  permission: 'asset.read',
  search: true,
  customFields: true,
  expiries: ['warranty'],
  imports: ['assets'],
  actions: [
    'activated',
    'deactivated',
    'asked-to-change',
    'moved',
    'reinstated',
    'retired',
    'approved-a-change',
    'rejected-a-change',
    'explained',
  ],
  settledBy: ['approved-a-change', 'rejected-a-change'],
  tags: ['Asset'],
  permissions: {
    'asset.read': { allows: 'See sites, assets, meters, schedules and fitness certificates', roles: everyRole },
    'asset.write': {
      allows: 'Add, change and import sites, assets, models and meters, copy a sister, and correct readings',
      roles: ['maintainer'],
      alsoSees: ['division.read', 'item.read'],
    },
    'asset-value.read': {
      allows: "See assets' purchase cost, residual value and book value",
      roles: ['maintainer', 'accountant'],
      alsoSees: ['asset.read'],
    },
  },
});
