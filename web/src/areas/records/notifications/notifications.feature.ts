import { type Feature, route } from '../../../shared/routing/feature';

export const notificationsFeature: Feature = {
  help: 'notifications',
  routes: [route('notifications', () => import('./inbox-page'), 'InboxPage')],
  menu: [{ group: 'Dashboard', order: 10, label: 'Inbox', path: 'notifications' }],
};
