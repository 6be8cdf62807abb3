import { type Feature, route } from '../../shared/routing/feature';

export const dashboardFeature: Feature = {
  help: 'getting-started#read-the-dashboard',
  routes: [
    route('', () => import('./home-page'), 'HomePage'),
    route('overview', () => import('./dashboard-page'), 'DashboardPage'),
    route('today', () => import('./today-page'), 'TodayPage', 'aboard#start-the-day'),
  ],
  menu: [{ group: 'Marine', order: 5, label: 'Today aboard', path: 'today', needs: 'vessel.read' }],
};
