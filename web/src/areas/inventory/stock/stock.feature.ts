import { type Feature, route } from '../../../shared/routing/feature';

export const stockFeature: Feature = {
  help: 'inventory#see-what-is-in-stock',
  routes: [route('inventory/stock-by-warehouse', () => import('./stock-page'), 'StockPage')],
  menu: [
    {
      group: 'Inventory',
      order: 10,
      label: 'Stock by warehouse',
      path: 'inventory/stock-by-warehouse',
      needs: 'stock.read',
    },
  ],
  aboardMenu: [{ order: 70, label: 'Stores', path: 'inventory/stock-by-warehouse', needs: 'stock.read' }],
};
