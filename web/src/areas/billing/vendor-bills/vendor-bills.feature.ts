import { type Feature, route } from '../../../shared/routing/feature';

export const vendorBillsFeature: Feature = {
  help: 'vendor-bills',
  routes: [
    route('billing/vendor-bills', () => import('./bills-page'), 'BillsPage'),
    route('billing/vendor-bills/new', () => import('./bill-form-page'), 'NewBillPage'),
    route('billing/vendor-bills/:id', () => import('./bill-page'), 'BillPage'),
  ],
  menu: [
    { group: 'Billing', order: 50, label: 'Vendor bills', path: 'billing/vendor-bills', needs: 'vendor-bill.read' },
  ],
  imports: [
    {
      kind: 'vendor-bills',
      step: 'Going live',
      order: 35,
      path: 'billing/vendor-bills',
      summary: 'What you still owe to vendors',
    },
  ],
};
