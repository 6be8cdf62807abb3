import { type Feature, route } from '../../../shared/routing/feature';

export const openingStockFeature: Feature = {
  help: 'inventory#enter-opening-stock',
  routes: [
    route('inventory/opening-stock', () => import('./opening-stock-pages'), 'OpeningStockListPage'),
    route('inventory/opening-stock/new', () => import('./opening-stock-pages'), 'NewOpeningStockPage'),
    route('inventory/opening-stock/:id', () => import('./opening-stock-pages'), 'OpeningStockPage'),
  ],
  menu: [
    { group: 'Inventory', order: 130, label: 'Opening stock', path: 'inventory/opening-stock', needs: 'stock.read' },
  ],
  imports: [
    {
      kind: 'opening-stock',
      step: 'Stock',
      order: 60,
      path: 'inventory/opening-stock',
      summary: 'What is on the shelves, and its cost',
    },
  ],
};
