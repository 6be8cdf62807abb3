import { onDemand } from '../shell/on-demand';

export const mastersRoutes = [
  onDemand('masters', () => import('./masters-hub'), 'MastersHub'),
  onDemand('items/:id?', () => import('./items-page'), 'ItemsPage'),
  onDemand('uom/:id?', () => import('./units-page'), 'UnitsPage'),
  onDemand('warehouses/:id?', () => import('./warehouses-page'), 'WarehousesPage'),
];
