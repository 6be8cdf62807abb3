import { recordType } from '../platform/record-type';

export const reservation = recordType({
  name: 'reservation',
  label: 'Reservation',
  service: 'inventory',
  page: '/dashboard/inventory/reservations',
  permission: 'stock.read',
  search: false,
  expiries: [],
  imports: [],
  actions: ['transferred'],
});
