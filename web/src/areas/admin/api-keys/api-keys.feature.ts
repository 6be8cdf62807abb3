import { type Feature, route } from '../../../shared/routing/feature';

export const apiKeysFeature: Feature = {
  help: 'users#give-a-program-an-api-key',
  routes: [route('admin/api-keys/:id?', () => import('./api-keys-page'), 'ApiKeysPage')],
  menu: [{ group: 'Admin', order: 100, label: 'API keys', path: 'admin/api-keys', needs: 'api-key.read' }],
};
