import { type Feature, route } from '../../../shared/routing/feature';

export const settingsFeature: Feature = {
  help: 'accounts#change-the-billing-settings',
  routes: [route('billing/settings', () => import('./settings-page'), 'BillingSettingsPage')],
  menu: [{ group: 'Billing', order: 110, label: 'Billing settings', path: 'billing/settings', needs: 'finance.read' }],
};
