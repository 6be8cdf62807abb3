import { type Feature, route } from '../../../shared/routing/feature';

export const hubFeature: Feature = {
  help: 'telemetry',
  routes: [route('telemetry', () => import('./telemetry-hub'), 'TelemetryHub')],
};
