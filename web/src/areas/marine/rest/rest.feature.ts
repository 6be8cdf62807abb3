import { type Feature, panel, route } from '../../../shared/routing/feature';

export const restFeature: Feature = {
  help: 'crew#record-hours-of-rest',
  routes: [route('crew/:id/rest-hours', () => import('./rest-hours-page'), 'RestHoursPage')],
  vesselPanels: [panel('today', 40, 'crew.read', () => import('./missing-rest-panel'), 'MissingRestPanel')],
};
