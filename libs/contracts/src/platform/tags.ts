/** What a cached answer is about. A command names the tags it touches, and open pages refetch them. */
export const tags = [
  'Access',
  'ApiKey',
  'ApprovalRule',
  'Audit',
  'Company',
  'Division',
  'Document',
  'Expiry',
  'GoodsReceipt',
  'Item',
  'Notification',
  'PurchaseOrder',
  'Rate',
  'Role',
  'Search',
  'Service',
  'Stock',
  'TaxRate',
  'Unit',
  'User',
  'Vendor',
  'Warehouse',
] as const;

export type Tag = (typeof tags)[number];
