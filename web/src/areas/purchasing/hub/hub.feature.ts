import { type Feature, route } from '../../../shared/routing/feature';

export const hubFeature: Feature = {
  help: 'purchasing',
  routes: [route('purchasing', () => import('./purchasing-hub'), 'PurchasingHub')],
};
