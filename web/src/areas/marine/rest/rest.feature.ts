import { type Feature, route } from '../../../shared/routing/feature';

export const restFeature: Feature = {
  help: 'crew#record-hours-of-rest',
  routes: [route('crew/:id/rest-hours', () => import('./rest-hours-page'), 'RestHoursPage')],
};
