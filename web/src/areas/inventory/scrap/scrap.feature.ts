import { type Feature, route } from '../../../shared/routing/feature';

export const scrapFeature: Feature = {
  help: 'inventory#scrap-stock',
  routes: [
    route('inventory/scrap-management', () => import('./scrap-list-page'), 'ScrapListPage'),
    route('inventory/scrap-management/new', () => import('./new-scrap-page'), 'NewScrapPage'),
    route('inventory/scrap-management/:id', () => import('./scrap-page'), 'ScrapPage'),
    route(
      'inventory/scrap-approvals',
      () => import('./scrap-approvals-page'),
      'ScrapApprovalsPage',
      'approvals#approve-or-reject',
    ),
    route('admin/disposal-methods/:id?', () => import('./disposal-methods-page'), 'DisposalMethodsPage'),
  ],
  menu: [
    { group: 'Inventory', order: 80, label: 'Scrap', path: 'inventory/scrap-management', needs: 'stock.read' },
    {
      group: 'Inventory',
      order: 90,
      label: 'Scrap approvals',
      path: 'inventory/scrap-approvals',
      needs: 'scrap.approve',
    },
    {
      group: 'Admin',
      order: 60,
      label: 'Disposal methods',
      path: 'admin/disposal-methods',
      needs: 'approval-rule.read',
    },
  ],
  imports: [
    { kind: 'disposal-methods', step: 'Stock', order: 70, path: 'admin/disposal-methods', summary: 'For scrap' },
  ],
};
