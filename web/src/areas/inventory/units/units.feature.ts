import { type Feature, route } from '../../../shared/routing/feature';

export const unitsFeature: Feature = {
  help: 'items#add-a-unit',
  routes: [route('uom/:id?', () => import('./units-page'), 'UnitsPage')],
  menu: [{ group: 'Masters', order: 40, label: 'Units', path: 'uom', needs: 'item.read' }],
  imports: [{ kind: 'units', step: 'Stock', order: 10, path: 'uom', summary: 'Each, litre, box' }],
};
