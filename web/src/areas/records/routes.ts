import { onDemand } from '../../shared/routing/on-demand';

export const recordsRoutes = [
  onDemand('documents', () => import('./documents/documents-page'), 'DocumentsPage'),
  onDemand('documents/:id', () => import('./documents/document-page'), 'DocumentPage'),
  onDemand('expiry-calendar/:month?', () => import('./expiries/expiry-calendar-page'), 'ExpiryCalendarPage'),
  onDemand('notifications', () => import('./notifications/inbox-page'), 'InboxPage'),
  onDemand('admin/audit-trail', () => import('./audit/audit-trail-page'), 'AuditTrailPage'),
  onDemand('admin/audit-dashboard', () => import('./audit/audit-dashboard-page'), 'AuditDashboardPage'),
];
