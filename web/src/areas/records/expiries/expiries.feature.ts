import { type Feature, route } from '../../../shared/routing/feature';

export const expiriesFeature: Feature = {
  help: 'documents#see-what-runs-out',
  routes: [route('expiry-calendar/:month?', () => import('./expiry-calendar-page'), 'ExpiryCalendarPage')],
  menu: [{ group: 'Dashboard', order: 30, label: 'Expiry calendar', path: 'expiry-calendar' }],
};
