import { pages, type StockReversal, type StockReversalRow, stockReversals } from '@fairlead/contracts';
import { type Column, Money, RecordLink, useRead, useRecordId } from '@fairlead/web-kit';
import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { MOVEMENTS_PATH, quantityColumn } from '../../../shared/inventory/stock-columns';
import { authorColumns, documentColumns, PostingList } from '../postings/posting-list';
import { PostedPage } from '../postings/stock-documents';

const postingOf = ({ postingPage, postingNumber }: StockReversalRow): ReactElement => (
  <RecordLink to={postingPage}>{postingNumber}</RecordLink>
);

export function ReversalsPage(): ReactElement {
  return (
    <PostingList
      title="Reversals"
      back={{ to: MOVEMENTS_PATH, label: 'Stock movements' }}
      operation={stockReversals.list}
      columns={documentColumns<StockReversalRow>([
        { header: 'Reverses', from: 'md', cell: postingOf },
        ...authorColumns,
      ])}
      page={pages.stockReversal}
      empty={{
        icon: Undo2,
        title: 'Nothing has been reversed',
        text: 'A wrong posting is reversed from its own page.',
      }}
    />
  );
}

const columns: Column<StockReversal['lines'][number]>[] = [
  { header: 'Warehouse', from: 'sm', cell: ({ warehouseName }) => warehouseName },
  { ...quantityColumn, header: 'Change' },
];

export function ReversalPage(): ReactElement {
  return (
    <PostedPage
      query={useRead(stockReversals.get, { id: useRecordId() })}
      noun="Reversal"
      back={{ to: '/dashboard/inventory/reversals', label: 'Reversals' }}
      facts={(reversal: StockReversalRow) => ({ Reverses: postingOf(reversal) })}
      quantityColumns={columns}
      sums={({ value, difference }: StockReversalRow) => ({
        ...(Number(difference) !== 0 && { 'Left to later postings': <Money amount={difference} /> }),
        Value: <Money amount={value} />,
      })}
    />
  );
}
