import { type Feature, route } from '../../../shared/routing/feature';

export const customerQuotesFeature: Feature = {
  help: 'customer-quotes',
  routes: [
    route('billing/quotes', () => import('./quotes-page'), 'CustomerQuotesPage'),
    route('billing/quotes/new', () => import('./quote-form-pages'), 'NewCustomerQuotePage'),
    route('billing/quotes/:id', () => import('./quote-page'), 'CustomerQuotePage'),
    route('billing/quotes/:id/edit', () => import('./quote-form-pages'), 'EditCustomerQuotePage'),
  ],
  menu: [{ group: 'Billing', order: 8, label: 'Quotes to customers', path: 'billing/quotes', needs: 'contract.read' }],
};
