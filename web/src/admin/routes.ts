import { onDemand } from '../shell/on-demand';

export const adminRoutes = [
  onDemand('admin', () => import('./admin-hub'), 'AdminHub'),
  onDemand('admin/users/:id?', () => import('./users-page'), 'UsersPage'),
  onDemand('admin/roles/:id?', () => import('./roles-page'), 'RolesPage'),
  onDemand('admin/api-keys/:id?', () => import('./api-keys-page'), 'ApiKeysPage'),
  onDemand('admin/company', () => import('./company/company-page'), 'CompanyPage'),
  onDemand('admin/currencies/:id?', () => import('./rates/currencies-page'), 'CurrenciesPage'),
  onDemand('admin/tax-rates/:id?', () => import('./rates/tax-rates-page'), 'TaxRatesPage'),
  onDemand('admin/divisions/:id?', () => import('./divisions-page'), 'DivisionsPage'),
  onDemand('admin/approval-matrix/:id?', () => import('../approvals/matrix-page'), 'ApprovalMatrixPage'),
];
