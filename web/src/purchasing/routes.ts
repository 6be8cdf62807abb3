import { onDemand } from '../shell/on-demand';

export const purchasingRoutes = [
  onDemand('purchasing', () => import('./purchasing-hub'), 'PurchasingHub'),
  onDemand('create-po', () => import('./order-form-pages'), 'NewOrderPage'),
  onDemand('purchasing/purchase-orders', () => import('./orders-page'), 'OrdersPage'),
  onDemand('purchasing/purchase-orders/:id', () => import('./order-page'), 'OrderPage'),
  onDemand('purchasing/purchase-orders/:id/edit', () => import('./order-form-pages'), 'EditOrderPage'),
  onDemand('purchasing/my-approvals', () => import('./approvals-page'), 'ApprovalsPage'),
];
