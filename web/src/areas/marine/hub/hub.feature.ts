import { type Feature, route } from '../../../shared/routing/feature';

export const hubFeature: Feature = {
  help: 'vessels#find-out-whether-she-may-sail',
  routes: [route('marine', () => import('./marine-hub'), 'MarineHub')],
};
