import { type Feature, route } from '../../../shared/routing/feature';

export const issuesFeature: Feature = {
  help: 'inventory#issue-stock',
  routes: [
    route('inventory/issues', () => import('./issue-pages'), 'IssuesPage'),
    route('inventory/issues/new', () => import('./issue-pages'), 'NewIssuePage'),
    route('inventory/issues/:id', () => import('./issue-pages'), 'IssuePage'),
    route('inventory/issues/:id/return', () => import('./issue-return-pages'), 'TakeBackPage'),
    route('inventory/issue-returns', () => import('./issue-return-pages'), 'IssueReturnsPage'),
    route('inventory/issue-returns/:id', () => import('./issue-return-pages'), 'IssueReturnPage'),
  ],
  menu: [{ group: 'Inventory', order: 40, label: 'Issues', path: 'inventory/issues', needs: 'stock.read' }],
};
