import { type Feature, panel, route } from '../../../shared/routing/feature';

export const registerFeature: Feature = {
  help: 'assets',
  routes: [
    route('assets', () => import('./assets-page'), 'AssetsPage'),
    route('assets/:id', () => import('./asset-page'), 'AssetPage'),
  ],
  imports: [
    { kind: 'assets', step: 'Assets', order: 20, path: 'assets', summary: 'Equipment, with what each is part of' },
  ],
  vesselPanels: [
    panel('equipment', 10, 'asset.read', () => import('./vessel-tabs'), 'EquipmentTab'),
    panel('spares', 10, 'asset.read', () => import('./vessel-tabs'), 'HerSparesTab'),
    panel('papers', 20, 'asset.read', () => import('./vessel-tabs'), 'CoverTab'),
    panel('work', 10, 'asset.read', () => import('./vessel-tabs'), 'WorkTab'),
    panel('costs', 10, 'asset.read', () => import('./vessel-tabs'), 'CostsTab'),
  ],
};
