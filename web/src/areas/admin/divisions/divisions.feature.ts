import { type Feature, route } from '../../../shared/routing/feature';

export const divisionsFeature: Feature = {
  help: 'users#keep-divisions-apart',
  routes: [route('admin/divisions/:id?', () => import('./divisions-page'), 'DivisionsPage')],
  menu: [{ group: 'Admin', order: 30, label: 'Divisions', path: 'admin/divisions', needs: 'user.read' }],
  imports: [
    {
      kind: 'divisions',
      step: 'The company',
      order: 10,
      path: 'admin/divisions',
      summary: 'Parts of the company that keep their records apart',
    },
  ],
};
