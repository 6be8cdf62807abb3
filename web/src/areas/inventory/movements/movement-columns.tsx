import { Span } from '@chakra-ui/react';
import type { MovementKind, StockMovement } from '@fairlead/contracts';
import { type Column, Day, formatDay, Money, Muted, NoWrap, Quantity, RecordLink, Subline } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { itemColumn, warehouseColumn } from '../../../shared/inventory/stock-columns';

export const movementWords: Record<MovementKind, string> = {
  revaluation: 'Billed price',
  opening: 'Opening stock',
  receipt: 'Receipt',
  'vendor-return': 'Return to vendor',
  issue: 'Issue',
  'issue-return': 'Returned issue',
  'transfer-out': 'Transfer out',
  'transfer-in': 'Transfer in',
  'transit-loss': 'Lost in transit',
  adjustment: 'Adjustment',
  count: 'Count',
  scrap: 'Scrap',
  reversal: 'Reversal',
};

/** What a narrow screen has no column for stands under the date. */
const whenAndWhy: Column<StockMovement>[] = [
  {
    header: 'Effective',
    sort: 'date',
    cell: ({ date, effectiveDate, kind, warehouseName, documentPage, documentNumber }) => (
      <>
        <Day date={effectiveDate} />
        {date !== effectiveDate && <Subline>Dated {formatDay(date)}</Subline>}
        <Span hideFrom="md">
          <Subline>{movementWords[kind]}</Subline>
        </Span>
        <Span hideFrom="sm">
          <Subline>{documentPage && <RecordLink to={documentPage}>{documentNumber}</RecordLink>}</Subline>
        </Span>
        <Span hideFrom="lg">
          <Subline>{warehouseName}</Subline>
        </Span>
      </>
    ),
  },
  { header: 'Kind', from: 'md', cell: ({ kind }) => <NoWrap>{movementWords[kind]}</NoWrap> },
  {
    header: 'Document',
    from: 'sm',
    cell: ({ documentPage, documentNumber }) =>
      documentPage ? (
        <RecordLink to={documentPage}>
          <NoWrap>{documentNumber}</NoWrap>
        </RecordLink>
      ) : (
        <Muted>Outside your divisions</Muted>
      ),
  },
];

/** A value stands under its quantity, so that no screen is too narrow for it. */
function withValue(quantity: string, unit: string, value: string | null | undefined): ReactElement {
  return (
    <>
      <Quantity value={quantity} unit={unit} />
      <Subline>{value && <Money amount={value} />}</Subline>
    </>
  );
}

const movedColumn: Column<StockMovement> = {
  header: 'In or out',
  align: 'end',
  cell: ({ quantity, unitCode, value }) => withValue(quantity, unitCode, value),
};

export const movementColumns: Column<StockMovement>[] = [
  ...whenAndWhy,
  itemColumn,
  { ...warehouseColumn, from: 'lg' },
  movedColumn,
  {
    header: 'Balance',
    align: 'end',
    from: 'xl',
    cell: ({ onHandAfter, unitCode }) => <Quantity value={onHandAfter} unit={unitCode} />,
  },
];

/** For the movements of one item. */
export const cardColumns: Column<StockMovement>[] = [
  ...whenAndWhy,
  { ...warehouseColumn, from: 'lg' },
  {
    ...movedColumn,
    cell: (movement) => (
      <>
        {movedColumn.cell(movement)}
        <Subline>{movement.lots.map(({ number }) => number).join(', ')}</Subline>
      </>
    ),
  },
  {
    header: 'Balance',
    align: 'end',
    cell: ({ runningOnHand, runningValue, unitCode }) =>
      runningOnHand && <Span fontWeight="medium">{withValue(runningOnHand, unitCode, runningValue)}</Span>,
  },
];
