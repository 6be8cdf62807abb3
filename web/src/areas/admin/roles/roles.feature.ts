import { type Feature, route } from '../../../shared/routing/feature';

export const rolesFeature: Feature = {
  help: 'users#make-a-role-of-your-own',
  routes: [route('admin/roles/:id?', () => import('./roles-page'), 'RolesPage')],
  menu: [{ group: 'Admin', order: 20, label: 'Roles', path: 'admin/roles', needs: 'user.read' }],
};
