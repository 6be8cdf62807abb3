const under =
  (list: string) =>
  (id: string): string =>
    `/dashboard/${list}/${id}`;

/** Where each kind of record opens in the web app. Events carry the same addresses. */
export const pages = {
  user: under('admin/users'),
  role: under('admin/roles'),
  apiKey: under('admin/api-keys'),
  company: (): string => '/dashboard/admin/company',
  currency: (code: string): string => `/dashboard/admin/currencies?currency=${code}`,
  exchangeRate: under('admin/currencies'),
  taxRate: under('admin/tax-rates'),
  division: under('admin/divisions'),
  approvalRule: under('admin/approval-matrix'),
  vendor: under('vendors'),
  item: under('items'),
  unit: under('uom'),
  warehouse: under('warehouses'),
  purchaseOrder: under('purchasing/purchase-orders'),
  goodsReceipt: under('inventory/goods-receipts'),
  openingStock: under('inventory/opening-stock'),
  stockIssue: under('inventory/issues'),
  issueReturn: under('inventory/issue-returns'),
  vendorReturn: under('inventory/vendor-returns'),
  stockTransfer: under('inventory/transfers'),
  transferReceipt: under('inventory/transfer-receipts'),
  stockAdjustment: under('inventory/adjustments'),
  stockCount: under('inventory/counts'),
  stockReversal: under('inventory/reversals'),
  lot: under('inventory/lots'),
  reservations: '/dashboard/inventory/reservations',
  stockSettings: '/dashboard/inventory/settings',
  document: under('documents'),
  device: under('telemetry-devices'),
  alarm: under('telemetry/alarms'),
  alarmRule: under('telemetry/alarm-rules'),

  orderApproval: (id: string): string => `/dashboard/purchasing/my-approvals?open=${id}`,
  auditTrail: '/dashboard/admin/audit-trail',
  documents: '/dashboard/documents',
  expiryCalendar: '/dashboard/expiry-calendar',
  notifications: '/dashboard/notifications',
  telemetry: '/dashboard/telemetry',
  devices: '/dashboard/telemetry-devices',
};
