export { auditFeature } from './audit/audit.feature';
export { documentsFeature } from './documents/documents.feature';
export { expiriesFeature } from './expiries/expiries.feature';
export { notificationsFeature } from './notifications/notifications.feature';
