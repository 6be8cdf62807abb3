import { type Feature, route } from '../../shared/routing/feature';

export const dashboardFeature: Feature = {
  help: 'getting-started#read-the-dashboard',
  routes: [route('', () => import('./dashboard-page'), 'DashboardPage')],
};
