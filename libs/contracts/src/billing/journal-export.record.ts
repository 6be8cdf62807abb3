import { recordType } from '../platform/record-type';

export const journalExport = recordType({
  name: 'journal-export',
  label: 'Journal export',
  service: 'billing',
  page: (id: string): string => `/dashboard/billing/journal?exportId=${id}`,
  permission: 'finance.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['exported'],
  tags: ['Books'],
  numberSeries: { JRN: 'Journal exports' },
  permissions: {
    'finance.read': {
      allows: 'See the financial reports, the journal and the billing settings',
      roles: ['accountant'],
    },
    'finance.write': { allows: 'Export the journal, and change the billing settings', roles: ['accountant'] },
  },
});
