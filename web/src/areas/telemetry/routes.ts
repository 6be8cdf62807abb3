import { onDemand } from '../../shared/routing/on-demand';

export const telemetryRoutes = [
  onDemand('telemetry', () => import('./hub/telemetry-hub'), 'TelemetryHub'),
  onDemand('telemetry-devices', () => import('./devices/devices-page'), 'DevicesPage'),
  onDemand('telemetry-devices/new', () => import('./devices/devices-page'), 'NewDevicePage'),
  onDemand('telemetry-devices/:id', () => import('./devices/device-page'), 'DevicePage'),
  onDemand('telemetry-readings', () => import('./readings/readings-page'), 'FirstReadingsPage'),
  onDemand('telemetry-readings/:owner/:id/:view?', () => import('./readings/readings-page'), 'ReadingsPage'),
  onDemand('telemetry/alarms', () => import('./alarms/alarms-page'), 'AlarmsPage'),
  onDemand('telemetry/alarms/:id', () => import('./alarms/alarm-page'), 'AlarmPage'),
  onDemand('telemetry/alarm-rules/:id?', () => import('./alarms/rules-page'), 'AlarmRulesPage'),
];
