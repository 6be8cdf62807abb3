import { type Feature, route } from '../../../shared/routing/feature';

export const reportsFeature: Feature = {
  help: 'accounts',
  routes: [
    route('billing/receivables', () => import('./ageing-pages'), 'ReceivablesPage'),
    route('billing/payables', () => import('./ageing-pages'), 'PayablesPage'),
    route('billing/payables/owed', () => import('./owed-page'), 'OwedPage'),
    route('billing/tax', () => import('./tax-page'), 'TaxPage'),
    route('billing/revenue', () => import('./revenue-page'), 'RevenuePage'),
    route('billing/journal', () => import('./journal-page'), 'JournalPage'),
    route(
      'billing/journal/exports',
      () => import('./journal-page'),
      'JournalExportsPage',
      'accounts#export-the-journal',
    ),
    route('reports/job-margin', () => import('./job-margin-page'), 'JobMarginPage', 'costs'),
    route('reports/vessel-costs', () => import('./vessel-costs-page'), 'VesselCostsPage', 'costs'),
    route('reports/costs', () => import('./costs-page'), 'CostsPage', 'costs'),
  ],
  menu: [
    { group: 'Billing', order: 60, label: 'Receivables', path: 'billing/receivables', needs: 'finance.read' },
    { group: 'Billing', order: 70, label: 'Payables', path: 'billing/payables', needs: 'finance.read' },
    { group: 'Billing', order: 80, label: 'Revenue', path: 'billing/revenue', needs: 'finance.read' },
    { group: 'Billing', order: 90, label: 'Tax summary', path: 'billing/tax', needs: 'finance.read' },
    { group: 'Billing', order: 100, label: 'Journal', path: 'billing/journal', needs: 'finance.read' },
  ],
};
