import { pageUnder, recordType } from '../platform/record-type';

export const insurancePolicy = recordType({
  name: 'insurance-policy',
  label: 'Insurance policy',
  service: 'assets',
  page: pageUnder('assets/insurance'),
  permission: 'insurance.read',
  search: true,
  expiries: ['insurance'],
  renewalPage: (id: string): string => `/dashboard/assets/insurance/${id}?renew`,
  imports: ['insurance-policies'],
  actions: ['followed-its-assets', 'followed-its-renewal', 'renewed', 'withdrawn', 'claimed-on'],
  tags: ['Cover'],
  permissions: {
    'insurance.read': {
      allows: 'See insurance policies and claims',
      roles: ['maintainer', 'accountant', 'crewing', 'master'],
    },
    'insurance.write': {
      allows: 'Add, change and renew insurance policies, and record claims',
      roles: ['accountant'],
      alsoSees: ['asset.read'],
    },
  },
});
