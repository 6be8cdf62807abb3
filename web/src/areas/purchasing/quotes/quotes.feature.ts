import { type Feature, route } from '../../../shared/routing/feature';

export const quotesFeature: Feature = {
  help: 'quotes',
  routes: [
    route('purchasing/quote-requests', () => import('./requests-page'), 'RequestsPage'),
    route(
      'purchasing/quote-requests/new',
      () => import('./request-form-pages'),
      'NewRequestPage',
      'quotes#ask-for-quotes',
    ),
    route('purchasing/quote-requests/:id', () => import('./request-page'), 'RequestPage', 'quotes#compare-and-award'),
    route('purchasing/quote-requests/:id/edit', () => import('./request-form-pages'), 'EditRequestPage'),
    route(
      'purchasing/quote-requests/:id/quotes/:vendorId/edit',
      () => import('./quote-entry-page'),
      'QuoteEntryPage',
      'quotes#enter-a-quote',
    ),
  ],
  menu: [
    {
      group: 'Purchasing',
      order: 15,
      label: 'Quotes',
      path: 'purchasing/quote-requests',
      needs: 'purchase-order.read',
    },
  ],
  imports: [
    {
      kind: 'quotes',
      step: 'Going live',
      order: 16,
      path: 'purchasing/quote-requests',
      summary: 'The prices that vendors give for open requests',
    },
  ],
};
