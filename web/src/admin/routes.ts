import { onDemand } from '../shell/on-demand';

export const adminRoutes = [
  onDemand('admin', () => import('./admin-hub'), 'AdminHub'),
  onDemand('admin/users/:id?', () => import('./users-page'), 'UsersPage'),
  onDemand('admin/divisions/:id?', () => import('./divisions-page'), 'DivisionsPage'),
  onDemand('admin/approval-matrix/:id?', () => import('./approval-matrix-page'), 'ApprovalMatrixPage'),
];
