import { pageUnder, recordType } from '../platform/record-type';

export const fitnessCertificate = recordType({
  name: 'fitness-certificate',
  label: 'Fitness certificate',
  service: 'assets',
  page: pageUnder('assets/fitness-certificates'),
  permission: 'asset.read',
  search: true,
  expiries: ['fitness-certificate'],
  renewalPage: (id: string): string => `/dashboard/assets/fitness-certificates/${id}?renew`,
  imports: ['fitness-certificates'],
  actions: ['transferred', 'dropped', 'withdrawn'],
  permissions: {
    'fitness-certificate.write': {
      allows: 'Add, change and renew fitness certificates',
      roles: ['maintainer', 'master'],
      alsoSees: ['asset.read'],
    },
  },
});
