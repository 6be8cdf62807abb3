import { type Feature, route } from '../../../shared/routing/feature';

export const ordersFeature: Feature = {
  help: 'purchasing#raise-an-order',
  routes: [
    route('create-po', () => import('./order-form-pages'), 'NewOrderPage'),
    route('purchasing/purchase-orders', () => import('./orders-page'), 'OrdersPage'),
    route('purchasing/purchase-orders/:id', () => import('./order-page'), 'OrderPage'),
    route('purchasing/purchase-orders/:id/edit', () => import('./order-form-pages'), 'EditOrderPage'),
    route(
      'purchasing/purchase-orders/:id/amend',
      () => import('./order-form-pages'),
      'AmendOrderPage',
      'purchasing#change-an-approved-order',
    ),
    route('purchasing/my-approvals', () => import('./approvals-page'), 'ApprovalsPage', 'approvals#approve-or-reject'),
  ],
  menu: [
    {
      group: 'Purchasing',
      order: 20,
      label: 'Purchase orders',
      path: 'purchasing/purchase-orders',
      needs: 'purchase-order.read',
    },
    { group: 'Purchasing', order: 30, label: 'New order', path: 'create-po', needs: 'purchase-order.write' },
    {
      group: 'Purchasing',
      order: 40,
      label: 'My approvals',
      path: 'purchasing/my-approvals',
      needs: 'purchase-order.approve',
    },
  ],
  imports: [
    {
      kind: 'purchase-orders',
      step: 'Going live',
      order: 20,
      path: 'purchasing/purchase-orders',
      summary: 'What has yet to arrive. Set up the approval matrix first',
    },
  ],
};
