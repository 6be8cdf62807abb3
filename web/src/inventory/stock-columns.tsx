import { pages, type StockMovement, type StockRow } from '@fairlead/contracts';
import {
  type Column,
  Day,
  formatQuantity,
  Gauge,
  Money,
  Muted,
  Named,
  Quantity,
  RecordLink,
  Unbroken,
} from '@fairlead/web-kit';
import type { ReactNode } from 'react';

export const STOCK_PATH = '/dashboard/inventory/stock-by-warehouse';
export const MOVEMENTS_PATH = '/dashboard/inventory/movements';

type Placed = Pick<StockRow, 'itemId' | 'warehouseId'>;

export function movementsOf({ itemId, warehouseId }: Placed): string {
  return `${MOVEMENTS_PATH}?itemId=${itemId}&warehouseId=${warehouseId}`;
}

export const itemColumn: Column<{ itemId: string | null; itemName: string; itemCode: string | null }> = {
  header: 'Item',
  cell: ({ itemId, itemName, itemCode }) =>
    itemId === null ? (
      itemName
    ) : (
      <RecordLink quiet to={pages.item(itemId)}>
        <Named name={itemName} code={itemCode} />
      </RecordLink>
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

/** The bar is half full at the reorder level. */
function StockLevel({ row: { onHand, reorderLevel } }: { row: StockRow }): ReactNode {
  if (Number(onHand) === 0) return <Gauge share={0} label="Out of stock" />;
  if (reorderLevel === null) return null;

  const share = (50 * Number(onHand)) / Number(reorderLevel);
  const level = formatQuantity(reorderLevel);
  return share <= 50 ? (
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
    cell: ({ onHand, unitCode }) => <Quantity value={onHand} unit={unitCode} />,
  },
  {
    header: 'Average cost',
    align: 'end',
    from: 'lg',
    cell: ({ averageCost }) => averageCost && <Money amount={averageCost} />,
  },
  { header: 'Value', sort: 'value', align: 'end', from: 'sm', cell: ({ value }) => <Money amount={value} /> },
];

export const movementColumns: Column<StockMovement>[] = [
  { header: 'Effective', sort: 'date', cell: ({ effectiveDate }) => <Day date={effectiveDate} /> },
  {
    header: 'Date given',
    from: 'md',
    cell: ({ date, effectiveDate }) => (date === effectiveDate ? <Muted>Same day</Muted> : <Day date={date} />),
  },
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
  itemColumn,
  { ...warehouseColumn, from: 'lg' },
  { header: 'Quantity', align: 'end', cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} /> },
  { header: 'Value', align: 'end', from: 'md', cell: ({ value }) => <Money amount={value} /> },
  {
    header: 'Balance',
    align: 'end',
    from: 'xl',
    cell: ({ onHandAfter, unitCode }) => <Quantity value={onHandAfter} unit={unitCode} />,
  },
];
