import { onDemand } from '../../shared/routing/on-demand';

export const mastersRoutes = [
  onDemand('masters', () => import('./masters-hub'), 'MastersHub'),
  onDemand('items/:id?', () => import('../../areas/inventory/items/items-page'), 'ItemsPage'),
  onDemand('uom/:id?', () => import('../../areas/inventory/units/units-page'), 'UnitsPage'),
  onDemand('warehouses/:id?', () => import('../../areas/inventory/warehouses/warehouses-page'), 'WarehousesPage'),
];
