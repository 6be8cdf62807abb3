import { type Feature, route } from '../../shared/routing/feature';

export const mastersFeature: Feature = {
  help: 'items',
  routes: [route('masters', () => import('./masters-hub'), 'MastersHub')],
};
