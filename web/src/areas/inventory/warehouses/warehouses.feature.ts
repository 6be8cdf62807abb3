import { type Feature, route } from '../../../shared/routing/feature';

export const warehousesFeature: Feature = {
  help: 'items#add-a-warehouse',
  routes: [route('warehouses/:id?', () => import('./warehouses-page'), 'WarehousesPage')],
  menu: [{ group: 'Masters', order: 50, label: 'Warehouses', path: 'warehouses', needs: 'warehouse.read' }],
  imports: [{ kind: 'warehouses', step: 'Stock', order: 40, path: 'warehouses', summary: 'Ashore and aboard' }],
};
