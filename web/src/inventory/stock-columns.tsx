import { Span } from '@chakra-ui/react';
import { type LotPart, type MovementKind, pages, type StockMovement, type StockRow } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import {
  AverageCost,
  type Column,
  Day,
  formatDay,
  formatQuantity,
  Gauge,
  Money,
  Muted,
  Named,
  Quantity,
  RecordLink,
  Subline,
  Unbroken,
} from '@fairlead/web-kit';
import type { ReactNode } from 'react';

export const STOCK_PATH = '/dashboard/inventory/stock-by-warehouse';
export const MOVEMENTS_PATH = '/dashboard/inventory/movements';

type Placed = Pick<StockRow, 'itemId' | 'warehouseId'>;

export function movementsOf({ itemId, warehouseId }: Placed): string {
  return `${MOVEMENTS_PATH}?itemId=${itemId}&warehouseId=${warehouseId}`;
}

export function lotsInWords(lots: readonly LotPart[]): string {
  const severalSizes = lots.length > 1 && lots.some(({ quantity }) => quantity !== '1');
  return lots
    .map(({ number, expiresOn, quantity }) => {
      const share = severalSizes ? ` × ${formatQuantity(quantity)}` : '';
      return `${number}${share}${expiresOn ? ` (expires ${formatDay(expiresOn)})` : ''}`;
    })
    .join(', ');
}

interface OfAnItem {
  itemId: string | null;
  itemName: string;
  itemCode: string | null;
  lots?: LotPart[];
}

export const itemColumn: Column<OfAnItem> = {
  header: 'Item',
  cell: ({ itemId, itemName, itemCode, lots = [] }) => (
    <>
      {itemId === null ? (
        itemName
      ) : (
        <RecordLink quiet to={pages.item(itemId)}>
          <Named name={itemName} code={itemCode} />
        </RecordLink>
      )}
      {lots.length > 0 && <Subline>{lotsInWords(lots)}</Subline>}
    </>
  ),
};

export const warehouseColumn: Column<Pick<StockRow, 'warehouseId' | 'warehouseName'>> = {
  header: 'Warehouse',
  cell: ({ warehouseId, warehouseName }) => (
    <RecordLink quiet to={pages.warehouse(warehouseId)}>
      {warehouseName}
    </RecordLink>
  ),
};

export const quantityColumn: Column<{ quantity: string; unitCode: string }> = {
  header: 'Quantity',
  align: 'end',
  cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} />,
};

/** The bar shows free stock, and is half full at the reorder level. */
function StockLevel({ row: { onHand, reserved, reorderLevel } }: { row: StockRow }): ReactNode {
  if (Number(onHand) === 0) return <Gauge share={0} label="Out of stock" />;
  if (reorderLevel === null) return null;

  const free = decimal(onHand).minus(reserved);
  const share = free.isZero() ? 0 : (50 * free.toNumber()) / Number(reorderLevel);
  const level = formatQuantity(reorderLevel);
  return free.lessThanOrEqualTo(reorderLevel) ? (
    <Gauge share={share} palette="orange" label={`Low, reorder at ${level}`} />
  ) : (
    <Gauge share={share} label={`Reorder at ${level}`} />
  );
}

export const stockColumns: Column<StockRow>[] = [
  { header: 'Item', sort: 'item', cell: ({ itemName, itemCode }) => <Named name={itemName} code={itemCode} /> },
  { ...warehouseColumn, sort: 'warehouse' },
  { header: 'Level', from: 'md', cell: (row) => <StockLevel row={row} /> },
  {
    header: 'On hand',
    sort: 'onHand',
    align: 'end',
    cell: ({ onHand, reserved, inTransit, unitCode }) => (
      <>
        <Quantity value={onHand} unit={unitCode} />
        {Number(reserved) > 0 && <Subline>{formatQuantity(reserved)} reserved</Subline>}
        {Number(inTransit) > 0 && <Subline>{formatQuantity(inTransit)} on the way</Subline>}
      </>
    ),
  },
  {
    header: 'Average cost',
    align: 'end',
    from: 'lg',
    cell: ({ averageCost }) => averageCost && <AverageCost amount={averageCost} />,
  },
  { header: 'Value', sort: 'value', align: 'end', from: 'sm', cell: ({ value }) => <Money amount={value} /> },
];

export const movementWords: Record<MovementKind, string> = {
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

const whenAndWhy: Column<StockMovement>[] = [
  {
    header: 'Effective',
    sort: 'date',
    cell: ({ date, effectiveDate }) => (
      <>
        <Day date={effectiveDate} />
        {date !== effectiveDate && <Subline>Dated {formatDay(date)}</Subline>}
      </>
    ),
  },
  { header: 'Kind', from: 'md', cell: ({ kind }) => <Unbroken>{movementWords[kind]}</Unbroken> },
  {
    header: 'Document',
    from: 'sm',
    cell: ({ documentPage, documentNumber }) =>
      documentPage ? (
        <RecordLink to={documentPage}>
          <Unbroken>{documentNumber}</Unbroken>
        </RecordLink>
      ) : (
        <Muted>Outside your divisions</Muted>
      ),
  },
];

const valueColumn: Column<StockMovement> = {
  header: 'Value',
  align: 'end',
  cell: ({ value }) => <Money amount={value} />,
};

export const movementColumns: Column<StockMovement>[] = [
  ...whenAndWhy,
  itemColumn,
  { ...warehouseColumn, from: 'lg' },
  quantityColumn,
  { ...valueColumn, from: 'md' },
  {
    header: 'Balance',
    align: 'end',
    from: 'xl',
    cell: ({ onHandAfter, unitCode }) => <Quantity value={onHandAfter} unit={unitCode} />,
  },
];

const moved = (header: string, sign: number): Column<StockMovement> => ({
  header,
  align: 'end',
  cell: ({ quantity, unitCode }) =>
    Math.sign(Number(quantity)) === sign && <Quantity value={quantity.replace('-', '')} unit={unitCode} />,
});

/** For the movements of one item. */
export const cardColumns: Column<StockMovement>[] = [
  ...whenAndWhy,
  { ...warehouseColumn, from: 'lg' },
  { header: 'Lots', from: 'xl', cell: ({ lots }) => <Subline>{lots.map(({ number }) => number).join(', ')}</Subline> },
  moved('In', 1),
  moved('Out', -1),
  {
    header: 'Balance',
    align: 'end',
    cell: ({ runningOnHand, unitCode }) =>
      runningOnHand && (
        <Span fontWeight="medium">
          <Quantity value={runningOnHand} unit={unitCode} />
        </Span>
      ),
  },
  { ...valueColumn, from: 'xl' },
  {
    header: 'Balance value',
    align: 'end',
    from: 'xl',
    cell: ({ runningValue }) => runningValue && <Money amount={runningValue} />,
  },
];
