import { type Feature, route } from '../../../shared/routing/feature';

export const levelsFeature: Feature = {
  help: 'items#set-a-minimum-and-a-maximum',
  routes: [
    route('inventory/levels', () => import('./levels-page'), 'LevelsPage'),
    route(
      'inventory/critical-spares',
      () => import('./critical-spares-page'),
      'CriticalSparesPage',
      'spares#keep-critical-spares-aboard',
    ),
  ],
  menu: [
    { group: 'Inventory', order: 27, label: 'Critical spares', path: 'inventory/critical-spares', needs: 'stock.read' },
  ],
  imports: [
    {
      kind: 'stock-levels',
      step: 'Stock',
      order: 50,
      path: 'inventory/levels',
      summary: 'Minimum and maximum in each warehouse',
    },
  ],
};
