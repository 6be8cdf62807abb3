import { type Feature, route } from '../../../shared/routing/feature';

export const auditFeature: Feature = {
  help: 'audit',
  routes: [
    route('admin/audit-trail', () => import('./audit-trail-page'), 'AuditTrailPage'),
    route('admin/audit-dashboard', () => import('./audit-dashboard-page'), 'AuditDashboardPage'),
  ],
  menu: [
    { group: 'Admin', order: 110, label: 'Audit trail', path: 'admin/audit-trail', needs: 'audit.read' },
    { group: 'Admin', order: 120, label: 'Audit dashboard', path: 'admin/audit-dashboard', needs: 'audit.read' },
  ],
};
