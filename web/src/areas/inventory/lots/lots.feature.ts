import { type Feature, route } from '../../../shared/routing/feature';

export const lotsFeature: Feature = {
  help: 'inventory#lots-and-serial-numbers',
  routes: [route('inventory/lots/:id?', () => import('./lots-page'), 'LotsPage')],
  menu: [{ group: 'Inventory', order: 100, label: 'Lots and serials', path: 'inventory/lots', needs: 'stock.read' }],
};
