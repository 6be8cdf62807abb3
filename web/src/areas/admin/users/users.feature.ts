import { type Feature, route } from '../../../shared/routing/feature';

export const usersFeature: Feature = {
  help: 'users#add-a-colleague',
  routes: [route('admin/users/:id?', () => import('./users-page'), 'UsersPage')],
  menu: [{ group: 'Admin', order: 10, label: 'Users', path: 'admin/users', needs: 'user.read' }],
  imports: [
    { kind: 'users', step: 'Going live', order: 10, path: 'admin/users', summary: 'Each is mailed an invitation' },
  ],
};
