import { recordType } from '../platform/record-type';

export const vettingLink = recordType({
  name: 'vetting-link',
  label: 'Vetting link',
  service: 'marine',
  page: (vesselId: string): string => `/dashboard/vessels/${vesselId}/papers`,
  permission: 'vetting-link.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['revoked', 'recorded-a-visit', 'transferred'],
  tags: ['VettingLink'],
  permissions: {
    'vetting-link.read': {
      allows: "See with whom a vessel's papers are shared",
      roles: ['crewing', 'accountant', 'master'],
      alsoSees: ['vessel.read'],
    },
    'vetting-link.write': {
      allows: "Share a vessel's papers, and her crew's validity by rank, through a link",
      roles: ['crewing', 'accountant'],
      alsoSees: ['vessel.read'],
    },
  },
});
