import { type Feature, route } from '../../../shared/routing/feature';

export const readingsFeature: Feature = {
  help: 'telemetry#look-at-readings',
  routes: [
    route('telemetry-readings', () => import('./readings-page'), 'FirstReadingsPage'),
    route('telemetry-readings/:owner/:id/:view?', () => import('./readings-page'), 'ReadingsPage'),
  ],
  menu: [{ group: 'Telemetry', order: 20, label: 'Readings', path: 'telemetry-readings', needs: 'telemetry.read' }],
};
