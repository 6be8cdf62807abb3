import { type Feature, route } from '../../../shared/routing/feature';

export const devicesFeature: Feature = {
  help: 'telemetry#connect-a-device',
  routes: [
    route('telemetry-devices', () => import('./devices-page'), 'DevicesPage'),
    route('telemetry-devices/new', () => import('./devices-page'), 'NewDevicePage'),
    route('telemetry-devices/:id', () => import('./device-page'), 'DevicePage'),
  ],
  menu: [{ group: 'Telemetry', order: 10, label: 'Devices', path: 'telemetry-devices', needs: 'telemetry.read' }],
  imports: [{ kind: 'devices', step: 'Assets', order: 70, path: 'telemetry-devices', summary: 'Each gets its token' }],
};
