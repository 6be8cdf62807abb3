import { type Feature, route } from '../../../shared/routing/feature';

export const invoicesFeature: Feature = {
  help: 'invoices',
  routes: [
    route('billing/invoices', () => import('./invoices-page'), 'InvoicesPage'),
    route('billing/invoices/new', () => import('./invoice-form-pages'), 'NewInvoicePage'),
    route('billing/invoices/:id', () => import('./invoice-page'), 'InvoicePage'),
    route('billing/invoices/:id/edit', () => import('./invoice-form-pages'), 'EditInvoicePage'),
    route('billing/runs', () => import('./runs-page'), 'RunsPage', 'contracts#bill-recurring-charges'),
  ],
  menu: [
    { group: 'Billing', order: 20, label: 'Invoices', path: 'billing/invoices', needs: 'invoice.read' },
    { group: 'Billing', order: 30, label: 'Billing runs', path: 'billing/runs', needs: 'invoice.read' },
  ],
  imports: [
    { kind: 'invoices', step: 'Going live', order: 30, path: 'billing/invoices', summary: 'What customers still owe' },
    {
      kind: 'closed-invoices',
      step: 'Going live',
      order: 31,
      path: 'billing/invoices',
      summary: 'Past revenue. It is reported, and posts nothing',
    },
  ],
};
