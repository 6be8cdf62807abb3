import { pageUnder, recordType } from '../platform/record-type';

export const contract = recordType({
  name: 'contract',
  label: 'Contract',
  service: 'billing',
  page: pageUnder('contracts'),
  permission: 'contract.read',
  search: true,
  customFields: true,
  expiries: ['contract'],
  imports: [],
  actions: ['followed-a-new-name'],
  tags: ['Contract'],
  numberSeries: { CON: 'Contracts' },
  permissions: {
    'contract.read': { allows: 'See contracts and their rates', roles: ['accountant'] },
    'contract.write': {
      allows: 'Add and change contracts',
      roles: ['accountant'],
      alsoSees: ['customer.read', 'vendor.read', 'division.read', 'asset.read', 'rate.read', 'tariff.read'],
    },
  },
});
