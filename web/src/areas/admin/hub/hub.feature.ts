import { type Feature, route } from '../../../shared/routing/feature';

export const hubFeature: Feature = {
  help: 'company#see-that-all-is-running',
  routes: [route('admin', () => import('./admin-hub'), 'AdminHub')],
};
