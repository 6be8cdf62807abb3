import { type Feature, route } from '../../../shared/routing/feature';

export const reorderFeature: Feature = {
  help: 'purchasing#reorder-what-runs-low',
  routes: [route('purchasing/reorder', () => import('./reorder-page'), 'ReorderPage')],
  menu: [
    { group: 'Purchasing', order: 50, label: 'Reorder', path: 'purchasing/reorder', needs: 'purchase-order.write' },
  ],
};
