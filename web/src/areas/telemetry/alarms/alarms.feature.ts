import { type Feature, route } from '../../../shared/routing/feature';

export const alarmsFeature: Feature = {
  help: 'telemetry#deal-with-an-alarm',
  routes: [
    route('telemetry/alarms', () => import('./alarms-page'), 'AlarmsPage'),
    route('telemetry/alarms/:id', () => import('./alarm-page'), 'AlarmPage'),
    route('telemetry/alarm-rules/:id?', () => import('./rules-page'), 'AlarmRulesPage', 'telemetry#set-an-alarm-rule'),
  ],
  menu: [
    { group: 'Telemetry', order: 30, label: 'Alarms', path: 'telemetry/alarms', needs: 'telemetry.read' },
    { group: 'Telemetry', order: 40, label: 'Alarm rules', path: 'telemetry/alarm-rules', needs: 'telemetry.read' },
  ],
};
