import { type Feature, route } from '../../../shared/routing/feature';

export const levelsFeature: Feature = {
  help: 'items#set-a-minimum-and-a-maximum',
  routes: [route('inventory/levels', () => import('./levels-page'), 'LevelsPage')],
  imports: [
    {
      kind: 'stock-levels',
      step: 'Stock',
      order: 50,
      path: 'inventory/levels',
      summary: 'Minimum and maximum in each warehouse',
    },
  ],
};
