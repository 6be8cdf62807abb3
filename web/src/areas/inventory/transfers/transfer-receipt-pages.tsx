import { pages, type TransferReceipt, type TransferReceiptRow, transferReceipts } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import { type Column, Money, RecordLink, Status, useRead, useRecordId } from '@fairlead/web-kit';
import { PackageCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { quantityColumn } from '../../../shared/inventory/stock-columns';
import { authorColumns, documentColumns, PostingList } from '../postings/posting-list';
import { PostedPage } from '../postings/stock-documents';
import { TRANSFERS_PATH } from './transfer-columns';

const transferOf = ({ stockTransferId, transferNumber }: TransferReceiptRow): ReactElement => (
  <RecordLink to={pages.stockTransfer(stockTransferId)}>{transferNumber}</RecordLink>
);

export function TransferReceiptsPage(): ReactElement {
  return (
    <PostingList
      title="Transfer receipts"
      back={{ to: TRANSFERS_PATH, label: 'Transfers' }}
      operation={transferReceipts.list}
      columns={documentColumns<TransferReceiptRow>([
        { header: 'Transfer', from: 'md', cell: transferOf },
        ...authorColumns,
      ])}
      page={pages.transferReceipt}
      empty={{
        icon: PackageCheck,
        title: 'Nothing has arrived yet',
        text: 'Open a transfer in transit to receive it.',
      }}
    />
  );
}

const outcomeColumn: Column<TransferReceipt['lines'][number]> = {
  header: 'Outcome',
  cell: ({ lost }) => <Status tone={lost ? 'bad' : 'good'}>{lost ? 'Lost' : 'Arrived'}</Status>,
};

export function TransferReceiptPage(): ReactElement {
  return (
    <PostedPage
      query={useRead(transferReceipts.get, { id: useRecordId() })}
      noun="Transfer receipt"
      back={{ to: '/dashboard/inventory/transfer-receipts', label: 'Transfer receipts' }}
      reverse={transferReceipts.reverse}
      facts={(receipt: TransferReceiptRow) => ({ Transfer: transferOf(receipt) })}
      quantityColumns={[outcomeColumn, quantityColumn]}
      sums={({ value, lostValue, currency }: TransferReceiptRow) => ({
        'Out of transit': <Money amount={value} />,
        Lost: <Money amount={lostValue} />,
        'Into stock': <Money amount={toAmount(decimal(value).minus(lostValue), currency)} />,
      })}
    />
  );
}
