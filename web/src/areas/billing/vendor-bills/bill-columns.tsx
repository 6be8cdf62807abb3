import { type BillRow, pages } from '@fairlead/contracts';
import { type Column, Day, Money, NumberCell, RecordLink } from '@fairlead/web-kit';
import { signed, StatusCell } from '../../../shared/billing/document-status';

export const billColumn = {
  number: {
    header: 'Bill',
    sort: 'number',
    cell: ({ number, vendorName }) => <NumberCell number={number} about={vendorName} />,
  },
  vendor: {
    header: 'Vendor',
    sort: 'vendor',
    from: 'sm',
    cell: ({ vendorId, vendorName }) => (
      <RecordLink quiet to={pages.vendor(vendorId)}>
        {vendorName}
      </RecordLink>
    ),
  },
  theirs: { header: 'Their number', from: 'xl', cell: ({ vendorNumber }) => vendorNumber },
  purpose: {
    header: 'For',
    from: 'xl',
    cell: ({ orderNumber, workOrderNumber, jobNumber, assetName }) =>
      orderNumber ?? workOrderNumber ?? jobNumber ?? assetName ?? 'Overheads',
  },
  due: { header: 'Due', sort: 'dueOn', from: 'md', cell: ({ dueOn, creditFor }) => !creditFor && <Day date={dueOn} /> },
  status: { header: 'Status', cell: (bill) => <StatusCell document={bill} /> },
  total: {
    header: 'Total',
    sort: 'total',
    align: 'end',
    from: 'sm',
    cell: (bill) => <Money amount={signed(bill, bill.total)} currency={bill.currency} />,
  },
} satisfies Record<string, Column<BillRow>>;
