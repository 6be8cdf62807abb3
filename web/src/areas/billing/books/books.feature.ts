import { type Feature, route } from '../../../shared/routing/feature';

export const booksFeature: Feature = {
  help: 'books#read-the-statements',
  routes: [
    route(
      'billing/accounts/:id?',
      () => import('./accounts-page'),
      'AccountsPage',
      'books#set-up-the-chart-of-accounts',
    ),
    route('billing/entries', () => import('./entries-page'), 'EntriesPage', 'books#post-an-entry'),
    route('billing/entries/new', () => import('./entry-form-page'), 'NewEntryPage', 'books#post-an-entry'),
    route('billing/entries/:id', () => import('./entries-page'), 'EntryPage', 'books#post-an-entry'),
    route('billing/close', () => import('./close-page'), 'ClosePage', 'month-end'),
    route('reports/profit-and-loss', () => import('./statement-pages'), 'ProfitAndLossPage'),
    route('reports/balance-sheet', () => import('./statement-pages'), 'BalanceSheetPage'),
    route('reports/trial-balance', () => import('./ledger-pages'), 'TrialBalancePage'),
    route('reports/general-ledger', () => import('./ledger-pages'), 'GeneralLedgerPage'),
  ],
  menu: [
    { group: 'Billing', order: 82, label: 'Profit and loss', path: 'reports/profit-and-loss', needs: 'finance.read' },
    { group: 'Billing', order: 102, label: 'Journal entries', path: 'billing/entries', needs: 'finance.read' },
    { group: 'Billing', order: 104, label: 'Close the month', path: 'billing/close', needs: 'finance.read' },
    { group: 'Billing', order: 106, label: 'Chart of accounts', path: 'billing/accounts', needs: 'account.read' },
  ],
  imports: [
    {
      kind: 'accounts',
      step: 'The company',
      order: 70,
      path: 'billing/accounts',
      summary: 'In place of the usual ones, or beside them',
    },
    {
      kind: 'opening-balances',
      step: 'Going live',
      order: 40,
      path: 'billing/entries',
      summary: 'The trial balance of your old books',
    },
  ],
};
