const under = (folder: string, names: string) => names.split(' ').map((name) => `/dashboard/${folder}${name}`);

/** The routes that bookmarks and other programs may rely on. `/auth` is opened by every sign-in. */
export const fixedRoutes = [
  '/',
  '/reset-password',
  '/no-such-page',
  '/dashboard',
  ...under('', 'masters vendors customers uom items warehouses sites'),
  ...under('', 'purchasing create-po purchasing/purchase-orders purchasing/my-approvals'),
  ...under('', 'inventory'),
  ...under('inventory/', 'create-grn stock-by-warehouse opening-stock movements adjustments'),
  ...under('inventory/', 'scrap-management scrap-approvals'),
  ...under('', 'assets'),
  ...under('assets/', 'pm-schedules work-orders insurance fitness-certificates'),
  ...under('', 'contracts billing billing/invoices billing/payments'),
  ...under('', 'documents expiry-calendar'),
  ...under('', 'compliance marine vessels crew cert-matrix assignments permits'),
  ...under('', 'jobs job-logs'),
  ...under('', 'telemetry telemetry-devices telemetry-readings'),
  ...under('', 'reports csv-templates'),
  ...under('', 'admin'),
  ...under('admin/', 'approval-matrix users divisions disposal-methods scrap-approval-matrix'),
  ...under('admin/', 'audit-trail audit-dashboard'),
];
