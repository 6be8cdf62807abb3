import type { DocumentKey, RecordTypeName } from '@fairlead/contracts';

/** The pages that release 0.1.0 stored in its ledgers, under /dashboard. Migrations use this, so it is never edited. */
const TYPES: Record<string, RecordTypeName> = {
  'assets/insurance': 'insurance-policy',
  'assets/work-orders': 'work-order',
  'billing/invoices': 'invoice',
  'billing/payments': 'payment',
  'billing/vendor-bills': 'vendor-bill',
  'inventory/adjustments': 'stock-adjustment',
  'inventory/goods-receipts': 'goods-receipt',
  'inventory/issue-returns': 'issue-return',
  'inventory/issues': 'stock-issue',
  'inventory/opening-stock': 'opening-stock',
  'inventory/reversals': 'stock-reversal',
  'inventory/scrap-management': 'write-off',
  'inventory/transfer-receipts': 'transfer-receipt',
  'inventory/transfers': 'stock-transfer',
  'inventory/vendor-returns': 'vendor-return',
  'job-logs': 'job-log',
};

const PAGE = /^\/dashboard\/(.*)\/([^/]*)$/;

export function keyOfEarlierPage(page: string): DocumentKey | undefined {
  const [, list = '', id = ''] = PAGE.exec(page) ?? [];
  const type = TYPES[list];
  return type && `${type}/${id}`;
}

/** Turns a column of such pages into one of keys. It rewrites the table, which no trigger stands in the way of. */
export function pagesToKeys(table: string, from: string, to: string): string {
  const type = `'${JSON.stringify(TYPES)}'::jsonb ->> substring(${to} FROM '^/dashboard/(.*)/')`;
  return `
    ALTER TABLE ${table} RENAME ${from} TO ${to};
    ALTER TABLE ${table} ALTER ${to} TYPE text USING (${type}) || substring(${to} FROM '/[^/]*$');`;
}
