import { onDemand } from '../../shared/routing/on-demand';

export const adminRoutes = [
  onDemand('admin', () => import('./hub/admin-hub'), 'AdminHub'),
  onDemand('admin/users/:id?', () => import('./users/users-page'), 'UsersPage'),
  onDemand('admin/roles/:id?', () => import('./roles/roles-page'), 'RolesPage'),
  onDemand('admin/api-keys/:id?', () => import('./api-keys/api-keys-page'), 'ApiKeysPage'),
  onDemand('admin/company', () => import('./company/company-page'), 'CompanyPage'),
  onDemand('admin/currencies/:id?', () => import('./rates/currencies-page'), 'CurrenciesPage'),
  onDemand('admin/tax-rates/:id?', () => import('./rates/tax-rates-page'), 'TaxRatesPage'),
  onDemand('admin/divisions/:id?', () => import('./divisions/divisions-page'), 'DivisionsPage'),
  onDemand('admin/approval-matrix/:id?', () => import('../approvals/matrix/matrix-page'), 'ApprovalMatrixPage'),
];
