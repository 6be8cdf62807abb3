import { type Feature, route } from '../../../shared/routing/feature';

export const adjustmentsFeature: Feature = {
  help: 'inventory#correct-a-mistake',
  routes: [
    route('inventory/adjustments', () => import('./adjustment-pages'), 'AdjustmentsPage'),
    route('inventory/adjustments/new', () => import('./adjustment-pages'), 'NewAdjustmentPage'),
    route('inventory/adjustments/:id', () => import('./adjustment-pages'), 'AdjustmentPage'),
  ],
  menu: [{ group: 'Inventory', order: 70, label: 'Adjustments', path: 'inventory/adjustments', needs: 'stock.read' }],
};
