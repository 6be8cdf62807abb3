import { type Feature, route } from '../../../shared/routing/feature';

export const hubFeature: Feature = {
  help: 'inventory',
  routes: [route('inventory', () => import('./inventory-hub'), 'InventoryHub')],
};
