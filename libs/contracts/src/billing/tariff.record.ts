import { pageUnder, recordType } from '../platform/record-type';

export const tariff = recordType({
  name: 'tariff',
  label: 'Tariff',
  service: 'billing',
  page: pageUnder('billing/tariffs'),
  permission: 'tariff.read',
  search: true,
  expiries: [],
  imports: ['tariffs'],
  actions: ['activated', 'deactivated'],
  tags: ['Tariff'],
  permissions: {
    'tariff.read': { allows: 'See tariffs, and price a job by them', roles: ['accountant'] },
    'tariff.write': { allows: 'Add, change and import tariffs', roles: ['accountant'], alsoSees: ['rate.read'] },
  },
});
