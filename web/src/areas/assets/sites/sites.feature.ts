import { type Feature, route } from '../../../shared/routing/feature';

export const sitesFeature: Feature = {
  help: 'assets#add-a-site-or-a-category',
  routes: [route('sites/:id?', () => import('./sites-page'), 'SitesPage')],
  menu: [{ group: 'Masters', order: 60, label: 'Sites', path: 'sites', needs: 'asset.read' }],
  imports: [{ kind: 'sites', step: 'The company', order: 40, path: 'sites', summary: 'Yards, offices and quays' }],
};
