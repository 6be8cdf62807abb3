import { type Feature, route } from '../../../shared/routing/feature';

export const transfersFeature: Feature = {
  help: 'inventory#move-stock-to-another-warehouse',
  routes: [
    route('inventory/transfers', () => import('./transfer-pages'), 'TransfersPage'),
    route('inventory/transfers/new', () => import('./transfer-pages'), 'NewTransferPage'),
    route('inventory/transfers/:id', () => import('./transfer-pages'), 'TransferPage'),
    route('inventory/transfers/:id/receive', () => import('./receive-transfer-page'), 'ReceiveTransferPage'),
    route('inventory/transfer-receipts', () => import('./transfer-receipt-pages'), 'TransferReceiptsPage'),
    route('inventory/transfer-receipts/:id', () => import('./transfer-receipt-pages'), 'TransferReceiptPage'),
  ],
  menu: [{ group: 'Inventory', order: 50, label: 'Transfers', path: 'inventory/transfers', needs: 'stock.read' }],
};
