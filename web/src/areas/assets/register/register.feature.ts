import { type Feature, route } from '../../../shared/routing/feature';

export const registerFeature: Feature = {
  help: 'assets',
  routes: [
    route('assets', () => import('./assets-page'), 'AssetsPage'),
    route('assets/:id', () => import('./asset-page'), 'AssetPage'),
  ],
  imports: [
    { kind: 'assets', step: 'Assets', order: 20, path: 'assets', summary: 'Equipment, with what each is part of' },
  ],
};
