import { type Feature, route } from '../../../shared/routing/feature';

export const reservationsFeature: Feature = {
  help: 'inventory#reserve-stock',
  routes: [route('inventory/reservations', () => import('./reservations-page'), 'ReservationsPage')],
  menu: [
    { group: 'Inventory', order: 110, label: 'Reservations', path: 'inventory/reservations', needs: 'stock.read' },
  ],
};
