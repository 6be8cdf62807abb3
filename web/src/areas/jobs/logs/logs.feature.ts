import { type Feature, panel, route } from '../../../shared/routing/feature';

export const logsFeature: Feature = {
  help: 'jobs#write-the-daily-log',
  routes: [
    route('job-logs', () => import('./logs-page'), 'LogsPage'),
    route('job-logs/new', () => import('./log-form-pages'), 'NewLogPage'),
    route('job-logs/:id', () => import('./log-page'), 'LogPage'),
    route('job-logs/:id/edit', () => import('./log-form-pages'), 'EditLogPage'),
  ],
  menu: [{ group: 'Jobs', order: 20, label: 'Job logs', path: 'job-logs', needs: 'job-log.read' }],
  aboardMenu: [{ order: 40, label: 'Daily logs', path: 'job-logs', needs: 'job-log.read' }],
  vesselPanels: [panel('today', 30, 'job-log.read', () => import('./todays-log-panel'), 'TodaysLogPanel')],
};
