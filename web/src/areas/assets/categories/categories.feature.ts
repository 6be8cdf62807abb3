import { type Feature, route } from '../../../shared/routing/feature';

export const categoriesFeature: Feature = {
  help: 'assets#add-a-site-or-a-category',
  routes: [route('assets/categories/:id?', () => import('./categories-page'), 'CategoriesPage')],
  menu: [{ group: 'Assets', order: 70, label: 'Asset categories', path: 'assets/categories', needs: 'asset.write' }],
  imports: [
    {
      kind: 'asset-categories',
      step: 'Assets',
      order: 10,
      path: 'assets/categories',
      summary: 'With the certificates that they require',
    },
  ],
};
