import { type Feature, route } from '../../../shared/routing/feature';

export const countsFeature: Feature = {
  help: 'inventory#count-stock',
  routes: [
    route('inventory/counts/:id?', () => import('./counts-page'), 'CountsPage'),
    route('inventory/counts/:id/enter', () => import('./count-entry-page'), 'CountEntryPage'),
  ],
  menu: [{ group: 'Inventory', order: 60, label: 'Stock counts', path: 'inventory/counts', needs: 'stock.read' }],
  aboardMenu: [{ order: 90, label: 'Count a store', path: 'inventory/counts', needs: 'stock-count.write' }],
};
