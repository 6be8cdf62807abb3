import { onDemand } from '../../shared/routing/on-demand';

export const inventoryRoutes = [
  onDemand('inventory', () => import('./hub/inventory-hub'), 'InventoryHub'),
  onDemand('inventory/stock-by-warehouse', () => import('./stock/stock-page'), 'StockPage'),
  onDemand('inventory/movements', () => import('./movements/movements-page'), 'MovementsPage'),
  onDemand('inventory/levels', () => import('./levels/levels-page'), 'LevelsPage'),
  onDemand('inventory/lots/:id?', () => import('./lots/lots-page'), 'LotsPage'),
  onDemand('inventory/reservations', () => import('./reservations/reservations-page'), 'ReservationsPage'),
  onDemand('inventory/settings', () => import('./settings/settings-page'), 'StockSettingsPage'),

  onDemand('inventory/create-grn', () => import('./receipts/receive-page'), 'ReceivePage'),
  onDemand('inventory/goods-receipts', () => import('./receipts/receipt-pages'), 'ReceiptsPage'),
  onDemand('inventory/goods-receipts/:id', () => import('./receipts/receipt-pages'), 'ReceiptPage'),
  onDemand('inventory/goods-receipts/:id/return', () => import('./vendor-returns/vendor-return-pages'), 'SendBackPage'),
  onDemand('inventory/vendor-returns', () => import('./vendor-returns/vendor-return-pages'), 'VendorReturnsPage'),
  onDemand('inventory/vendor-returns/:id', () => import('./vendor-returns/vendor-return-pages'), 'VendorReturnPage'),

  onDemand('inventory/issues', () => import('./issues/issue-pages'), 'IssuesPage'),
  onDemand('inventory/issues/new', () => import('./issues/issue-pages'), 'NewIssuePage'),
  onDemand('inventory/issues/:id', () => import('./issues/issue-pages'), 'IssuePage'),
  onDemand('inventory/issues/:id/return', () => import('./issues/issue-return-pages'), 'TakeBackPage'),
  onDemand('inventory/issue-returns', () => import('./issues/issue-return-pages'), 'IssueReturnsPage'),
  onDemand('inventory/issue-returns/:id', () => import('./issues/issue-return-pages'), 'IssueReturnPage'),

  onDemand('inventory/transfers', () => import('./transfers/transfer-pages'), 'TransfersPage'),
  onDemand('inventory/transfers/new', () => import('./transfers/transfer-pages'), 'NewTransferPage'),
  onDemand('inventory/transfers/:id', () => import('./transfers/transfer-pages'), 'TransferPage'),
  onDemand('inventory/transfers/:id/receive', () => import('./transfers/receive-transfer-page'), 'ReceiveTransferPage'),
  onDemand('inventory/transfer-receipts', () => import('./transfers/transfer-receipt-pages'), 'TransferReceiptsPage'),
  onDemand(
    'inventory/transfer-receipts/:id',
    () => import('./transfers/transfer-receipt-pages'),
    'TransferReceiptPage',
  ),

  onDemand('inventory/counts/:id?', () => import('./counts/counts-page'), 'CountsPage'),
  onDemand('inventory/counts/:id/enter', () => import('./counts/count-entry-page'), 'CountEntryPage'),

  onDemand('inventory/adjustments', () => import('./adjustments/adjustment-pages'), 'AdjustmentsPage'),
  onDemand('inventory/adjustments/new', () => import('./adjustments/adjustment-pages'), 'NewAdjustmentPage'),
  onDemand('inventory/adjustments/:id', () => import('./adjustments/adjustment-pages'), 'AdjustmentPage'),

  onDemand('inventory/reversals', () => import('./reversals/reversal-pages'), 'ReversalsPage'),
  onDemand('inventory/reversals/:id', () => import('./reversals/reversal-pages'), 'ReversalPage'),

  onDemand('inventory/opening-stock', () => import('./opening-stock/opening-stock-pages'), 'OpeningStockListPage'),
  onDemand('inventory/opening-stock/new', () => import('./opening-stock/opening-stock-pages'), 'NewOpeningStockPage'),
  onDemand('inventory/opening-stock/:id', () => import('./opening-stock/opening-stock-pages'), 'OpeningStockPage'),
];
