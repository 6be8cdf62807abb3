import { type Feature, route } from '../../../shared/routing/feature';

export const movementsFeature: Feature = {
  help: 'inventory#see-what-is-in-stock',
  routes: [route('inventory/movements', () => import('./movements-page'), 'MovementsPage')],
  menu: [{ group: 'Inventory', order: 120, label: 'Movements', path: 'inventory/movements', needs: 'stock.read' }],
};
