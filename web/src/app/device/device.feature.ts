import { type Feature, route } from '../../shared/routing/feature';

export const deviceFeature: Feature = {
  help: 'aboard#see-what-is-waiting',
  routes: [route('outbox', () => import('./outbox/outbox-page'), 'OutboxPage')],
  menu: [{ group: 'Dashboard', order: 40, label: 'Outbox', path: 'outbox' }],
  aboardMenu: [{ order: 120, label: 'Outbox', path: 'outbox' }],
};
