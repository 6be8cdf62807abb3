import { type Feature, route } from '../../../shared/routing/feature';

export const settingsFeature: Feature = {
  help: 'maintenance#change-the-settings',
  routes: [route('assets/settings', () => import('./settings-page'), 'AssetSettingsPage')],
  menu: [{ group: 'Assets', order: 80, label: 'Asset settings', path: 'assets/settings', needs: 'pm-schedule.write' }],
};
