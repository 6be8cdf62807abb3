import { type Feature, route } from '../../../shared/routing/feature';

export const bankFeature: Feature = {
  help: 'bank',
  routes: [
    route('billing/bank-accounts', () => import('./bank-accounts-page'), 'BankAccountsPage'),
    route('billing/bank-accounts/new', () => import('./bank-accounts-page'), 'NewBankAccountPage'),
    route(
      'billing/bank-accounts/forecast',
      () => import('./forecast-page'),
      'ForecastPage',
      'bank#see-the-cash-forecast',
    ),
    route('billing/bank-accounts/:id', () => import('./bank-account-page'), 'BankAccountPage'),
    route('billing/bank-lines/:id', () => import('./bank-line-page'), 'BankLinePage', 'bank#match-the-lines'),
  ],
  menu: [{ group: 'Billing', order: 55, label: 'Bank', path: 'billing/bank-accounts', needs: 'bank.read' }],
};
