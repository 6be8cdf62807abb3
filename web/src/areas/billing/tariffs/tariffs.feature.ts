import { type Feature, route } from '../../../shared/routing/feature';

export const tariffsFeature: Feature = {
  help: 'harbour#enter-a-tariff',
  routes: [
    route('billing/tariffs', () => import('./tariffs-page'), 'TariffsPage'),
    route('billing/tariffs/new', () => import('./tariff-form-pages'), 'NewTariffPage'),
    route('billing/tariffs/:id', () => import('./tariff-page'), 'TariffPage'),
    route('billing/tariffs/:id/edit', () => import('./tariff-form-pages'), 'EditTariffPage'),
    route('billing/tariffs/:id/new-prices', () => import('./tariff-form-pages'), 'NewPricesPage'),
  ],
  menu: [{ group: 'Billing', order: 12, label: 'Tariffs', path: 'billing/tariffs', needs: 'tariff.read' }],
  imports: [
    {
      kind: 'tariffs',
      step: 'Vendors and customers',
      order: 25,
      path: 'billing/tariffs',
      summary: 'For harbour jobs, with a row for each band',
    },
  ],
};
