import { type Feature, route } from '../../../shared/routing/feature';

export const paymentsFeature: Feature = {
  help: 'payments',
  routes: [
    route('billing/payments', () => import('./payments-page'), 'PaymentsPage'),
    route('billing/payments/new', () => import('./payment-form-page'), 'NewPaymentPage'),
    route('billing/payments/:id', () => import('./payment-page'), 'PaymentPage'),
  ],
  menu: [{ group: 'Billing', order: 40, label: 'Payments', path: 'billing/payments', needs: 'payment.read' }],
};
