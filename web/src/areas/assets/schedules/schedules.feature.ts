import { type Feature, route } from '../../../shared/routing/feature';

export const schedulesFeature: Feature = {
  help: 'maintenance#plan-regular-maintenance',
  routes: [
    route('assets/pm-schedules', () => import('./schedules-page'), 'SchedulesPage'),
    route(
      'assets/pm-schedules/forecast',
      () => import('./forecast-page'),
      'ForecastPage',
      'maintenance#see-what-is-coming',
    ),
    route('assets/pm-schedules/new', () => import('./schedule-form-pages'), 'NewSchedulePage'),
    route('assets/pm-schedules/:id', () => import('./schedule-page'), 'SchedulePage'),
    route('assets/pm-schedules/:id/edit', () => import('./schedule-form-pages'), 'EditSchedulePage'),
  ],
  menu: [{ group: 'Assets', order: 30, label: 'Schedules', path: 'assets/pm-schedules', needs: 'asset.read' }],
  imports: [
    {
      kind: 'pm-schedules',
      step: 'Maintenance',
      order: 10,
      path: 'assets/pm-schedules',
      summary: 'By calendar, by meter or both',
    },
    {
      kind: 'pm-schedule-parts',
      step: 'Maintenance',
      order: 20,
      path: 'assets/pm-schedules',
      summary: 'What each service uses',
    },
  ],
};
