import { type GoodsReceiptRow, inWords, pages, type VendorReturnRow } from '@fairlead/contracts';
import { type Column, Money, RecordLink } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { documentColumns } from '../postings/posting-list';

export const VENDOR_RETURNS_PATH = '/dashboard/inventory/vendor-returns';

export function orderOf(row: Pick<GoodsReceiptRow, 'purchaseOrderId' | 'orderNumber'>): ReactElement {
  return <RecordLink to={pages.purchaseOrder(row.purchaseOrderId)}>{row.orderNumber}</RecordLink>;
}

export const vendorColumn: Column<Pick<GoodsReceiptRow, 'vendorId' | 'vendorName'>> = {
  header: 'Vendor',
  from: 'md',
  cell: ({ vendorId, vendorName }) => (
    <RecordLink quiet to={pages.vendor(vendorId)}>
      {vendorName}
    </RecordLink>
  ),
};

export const returnColumns = documentColumns<VendorReturnRow>([
  vendorColumn,
  { header: 'For', from: 'md', cell: ({ outcome }) => inWords(outcome) },
  { header: 'Credit', align: 'end', from: 'lg', cell: ({ credit }) => <Money amount={credit} /> },
  { header: 'Difference', align: 'end', from: 'lg', cell: ({ difference }) => <Money amount={difference} /> },
]);
