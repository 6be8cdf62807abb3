import { type Feature, panel, route } from '../../../shared/routing/feature';

export const receiptsFeature: Feature = {
  help: 'inventory#receive-a-delivery',
  routes: [
    route('inventory/create-grn', () => import('./receive-page'), 'ReceivePage'),
    route('inventory/goods-receipts', () => import('./receipt-pages'), 'ReceiptsPage'),
    route('inventory/goods-receipts/:id', () => import('./receipt-pages'), 'ReceiptPage'),
  ],
  menu: [
    {
      group: 'Inventory',
      order: 20,
      label: 'Receive goods',
      path: 'inventory/create-grn',
      needs: 'goods-receipt.post',
    },
    { group: 'Inventory', order: 30, label: 'Goods receipts', path: 'inventory/goods-receipts', needs: 'stock.read' },
  ],
  aboardMenu: [{ order: 80, label: 'Receive goods', path: 'inventory/create-grn', needs: 'goods-receipt.post' }],
  vesselPanels: [panel('today', 50, 'purchase-order.read', () => import('./deliveries-panel'), 'DeliveriesPanel')],
};
