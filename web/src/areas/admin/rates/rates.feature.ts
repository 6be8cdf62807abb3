import { type Feature, route } from '../../../shared/routing/feature';

export const ratesFeature: Feature = {
  help: 'company#enter-exchange-rates',
  routes: [
    route('admin/currencies/:id?', () => import('./currencies-page'), 'CurrenciesPage'),
    route('admin/tax-rates/:id?', () => import('./tax-rates-page'), 'TaxRatesPage', 'company#keep-tax-rates'),
  ],
  menu: [
    { group: 'Admin', order: 80, label: 'Currencies', path: 'admin/currencies', needs: 'rate.read' },
    { group: 'Admin', order: 90, label: 'Tax rates', path: 'admin/tax-rates', needs: 'rate.read' },
  ],
  imports: [
    {
      kind: 'tax-rates',
      step: 'The company',
      order: 20,
      path: 'admin/tax-rates',
      summary: 'Offered on orders and invoices',
    },
    {
      kind: 'exchange-rates',
      step: 'The company',
      order: 30,
      path: 'admin/currencies',
      summary: 'Needed before a foreign order or invoice',
    },
  ],
};
