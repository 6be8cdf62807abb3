import { type Feature, route } from '../../../shared/routing/feature';

export const customersFeature: Feature = {
  help: 'contracts#add-a-customer',
  routes: [
    route('customers', () => import('./customers-page'), 'CustomersPage'),
    route('customers/new', () => import('./customers-page'), 'NewCustomerPage'),
    route('customers/:id', () => import('./customer-page'), 'CustomerPage'),
    route(
      'customers/:id/statement',
      () => import('./statement-page'),
      'StatementPage',
      'accounts#send-a-customer-a-statement',
    ),
  ],
  menu: [{ group: 'Masters', order: 20, label: 'Customers', path: 'customers', needs: 'customer.read' }],
  imports: [
    {
      kind: 'customers',
      step: 'Vendors and customers',
      order: 20,
      path: 'customers',
      summary: 'With their terms and currency',
    },
  ],
};
