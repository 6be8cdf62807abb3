import { onDemand } from '../../shared/routing/on-demand';

export const purchasingRoutes = [
  onDemand('purchasing', () => import('./hub/purchasing-hub'), 'PurchasingHub'),
  onDemand('create-po', () => import('./orders/order-form-pages'), 'NewOrderPage'),
  onDemand('purchasing/purchase-orders', () => import('./orders/orders-page'), 'OrdersPage'),
  onDemand('purchasing/purchase-orders/:id', () => import('./orders/order-page'), 'OrderPage'),
  onDemand('purchasing/purchase-orders/:id/edit', () => import('./orders/order-form-pages'), 'EditOrderPage'),
  onDemand('purchasing/purchase-orders/:id/amend', () => import('./orders/order-form-pages'), 'AmendOrderPage'),
  onDemand('purchasing/my-approvals', () => import('./orders/approvals-page'), 'ApprovalsPage'),
  onDemand('purchasing/delegations', () => import('../approvals/delegations/delegations-page'), 'DelegationsPage'),
  onDemand('purchasing/reorder', () => import('./reorder/reorder-page'), 'ReorderPage'),
  onDemand('purchasing/prices', () => import('../../shared/purchasing/price-history'), 'PricesPage'),
  onDemand('purchasing/requisitions', () => import('./requisitions/requisitions-page'), 'RequisitionsPage'),
  onDemand('purchasing/requisitions/new', () => import('./requisitions/requisition-form-pages'), 'NewRequisitionPage'),
  onDemand('purchasing/requisitions/:id', () => import('./requisitions/requisition-page'), 'RequisitionPage'),
  onDemand(
    'purchasing/requisitions/:id/edit',
    () => import('./requisitions/requisition-form-pages'),
    'EditRequisitionPage',
  ),
  onDemand('vendors', () => import('./vendors/vendors-page'), 'VendorsPage'),
  onDemand('vendors/new', () => import('./vendors/vendors-page'), 'NewVendorPage'),
  onDemand('vendors/:id', () => import('./vendors/vendor-page'), 'VendorPage'),
];
