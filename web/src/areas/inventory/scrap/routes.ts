import { onDemand } from '../../../shared/routing/on-demand';

export const scrapRoutes = [
  onDemand('inventory/scrap-management', () => import('./scrap-list-page'), 'ScrapListPage'),
  onDemand('inventory/scrap-management/new', () => import('./new-scrap-page'), 'NewScrapPage'),
  onDemand('inventory/scrap-management/:id', () => import('./scrap-page'), 'ScrapPage'),
  onDemand('inventory/scrap-approvals', () => import('./scrap-approvals-page'), 'ScrapApprovalsPage'),
  onDemand('admin/disposal-methods/:id?', () => import('./disposal-methods-page'), 'DisposalMethodsPage'),
  onDemand('admin/scrap-approval-matrix/:id?', () => import('../../approvals/matrix/matrix-page'), 'ScrapMatrixPage'),
];
