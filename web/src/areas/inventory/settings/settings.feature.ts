import { type Feature, route } from '../../../shared/routing/feature';

export const settingsFeature: Feature = {
  help: 'inventory#lock-a-period',
  routes: [route('inventory/settings', () => import('./settings-page'), 'StockSettingsPage')],
  menu: [{ group: 'Inventory', order: 140, label: 'Period lock', path: 'inventory/settings', needs: 'stock.read' }],
};
