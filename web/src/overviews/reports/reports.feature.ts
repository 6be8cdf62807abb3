import { type Feature, route } from '../../shared/routing/feature';

export const reportsFeature: Feature = {
  help: 'reports',
  routes: [route('reports', () => import('./catalogue-page'), 'CataloguePage')],
};
