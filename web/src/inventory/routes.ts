import { onDemand } from '../shell/on-demand';

export const inventoryRoutes = [
  onDemand('inventory', () => import('./inventory-hub'), 'InventoryHub'),
  onDemand('inventory/stock-by-warehouse', () => import('./stock-page'), 'StockPage'),
  onDemand('inventory/movements', () => import('./movements-page'), 'MovementsPage'),

  onDemand('inventory/create-grn', () => import('./receive-page'), 'ReceivePage'),
  onDemand('inventory/goods-receipts', () => import('./receipt-pages'), 'ReceiptsPage'),
  onDemand('inventory/goods-receipts/:id', () => import('./receipt-pages'), 'ReceiptPage'),

  onDemand('inventory/issues', () => import('./issue-pages'), 'IssuesPage'),
  onDemand('inventory/issues/new', () => import('./issue-pages'), 'NewIssuePage'),
  onDemand('inventory/issues/:id', () => import('./issue-pages'), 'IssuePage'),

  onDemand('inventory/opening-stock', () => import('./opening-stock-pages'), 'OpeningStockListPage'),
  onDemand('inventory/opening-stock/new', () => import('./opening-stock-pages'), 'NewOpeningStockPage'),
  onDemand('inventory/opening-stock/:id', () => import('./opening-stock-pages'), 'OpeningStockPage'),
];
