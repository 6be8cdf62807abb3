/** Every permission, with what it allows in the words that administrators read. */
export const permissions = {
  'user.read': 'See users and roles',
  'user.write': 'Add and change users',
  'division.read': 'See divisions',
  'division.write': 'Add and change divisions',
  'service.read': 'See the state of the services',
  'service.manage': 'Retry parked events',
  'vendor.read': 'See vendors',
  'vendor.write': 'Add, change and import vendors',
  'item.read': 'See items and units',
  'item.write': 'Add, change and import items and units',
  'warehouse.read': 'See warehouses',
  'warehouse.write': 'Add, change and import warehouses',
  'purchase-order.read': 'See purchase orders',
  'purchase-order.write': 'Raise, submit, withdraw, cancel and close orders',
  'purchase-order.approve': 'Approve or reject orders where the matrix names them',
  'approval-rule.read': 'See the approval matrix',
  'approval-rule.write': 'Change the approval matrix',
  'stock.read': 'See stock, movements, receipts and issues',
  'goods-receipt.post': 'Receive goods',
  'stock-issue.post': 'Issue stock',
  'opening-stock.post': 'Enter and import opening stock',
  'audit.read': 'See and verify the audit trail of the records that they may open',
  'comment.write': 'Comment on the records that they may open',
  'document.read': 'See and download the documents of the records that they may open',
  'document.write': 'Upload, change, delete and restore documents',
  'reminder.manage': 'Set when expiry reminders go out, and get those that have no owner',
} as const;

export type Permission = keyof typeof permissions;

export const permissionNames = Object.keys(permissions) as Permission[];
