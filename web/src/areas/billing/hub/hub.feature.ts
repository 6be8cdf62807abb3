import { type Feature, route } from '../../../shared/routing/feature';

export const hubFeature: Feature = {
  help: 'invoices',
  routes: [route('billing', () => import('./billing-hub'), 'BillingHub')],
};
