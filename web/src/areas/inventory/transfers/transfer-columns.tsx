import { pages, type StockTransferRow, type TransferStatus } from '@fairlead/contracts';
import { type Column, Money, RecordLink, Status, type Tone } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { warehouseColumn } from '../../../shared/inventory/stock-columns';
import { dateColumn, numberColumn } from '../postings/posting-list';

export const TRANSFERS_PATH = '/dashboard/inventory/transfers';

const STATUSES: Record<TransferStatus, [Tone, string]> = {
  'in-transit': ['moving', 'In transit'],
  'partly-received': ['waiting', 'Partly received'],
  received: ['good', 'Received'],
  reversed: ['neutral', 'Reversed'],
};

export function transferStatus({ status }: StockTransferRow): ReactElement {
  const [tone, words] = STATUSES[status];
  return <Status tone={tone}>{words}</Status>;
}

export const transferColumns: Column<StockTransferRow>[] = [
  numberColumn,
  { ...dateColumn, from: 'md' },
  { ...warehouseColumn, header: 'From', from: 'sm' },
  {
    header: 'To',
    cell: ({ toWarehouseId, toWarehouseName }) => (
      <RecordLink quiet to={pages.warehouse(toWarehouseId)}>
        {toWarehouseName}
      </RecordLink>
    ),
  },
  { header: 'Status', cell: transferStatus },
  { header: 'Value', sort: 'value', align: 'end', from: 'md', cell: ({ value }) => <Money amount={value} /> },
];
