export { complianceFeature } from './compliance/compliance.feature';
export { dashboardFeature } from './dashboard/dashboard.feature';
export { importsFeature } from './imports/imports.feature';
export { mastersFeature } from './masters/masters.feature';
export { reportsFeature } from './reports/reports.feature';
