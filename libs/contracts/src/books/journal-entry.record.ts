import { pageUnder, recordType } from '../platform/record-type';

export const journalEntry = recordType({
  name: 'journal-entry',
  label: 'Journal entry',
  service: 'billing',
  page: pageUnder('billing/entries'),
  permission: 'finance.read',
  search: true,
  expiries: [],
  imports: ['opening-balances'],
  actions: ['posted', 'reversed', 'repeated', 'stopped'],
  numberSeries: { JE: 'Journal entries' },
  permissions: {
    'journal-entry.post': {
      allows: 'Post and reverse journal entries, and run the month end',
      roles: ['accountant'],
      alsoSees: ['finance.read', 'account.read', 'division.read', 'asset.read'],
    },
  },
});
