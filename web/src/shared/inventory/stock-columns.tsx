import { type LotPart, pages, type StockRow } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import {
  AverageCost,
  type Column,
  formatDay,
  formatQuantity,
  Gauge,
  Money,
  NameAndCode,
  Quantity,
  RecordLink,
  Subline,
} from '@fairlead/web-kit';
import type { ReactNode } from 'react';

export const STOCK_PATH = '/dashboard/inventory/stock-by-warehouse';
export const MOVEMENTS_PATH = '/dashboard/inventory/movements';

type StockKey = Pick<StockRow, 'itemId' | 'warehouseId'>;

export function movementsOf({ itemId, warehouseId }: StockKey): string {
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

interface ItemReference {
  itemId: string | null;
  itemName: string;
  itemCode: string | null;
  lots?: LotPart[];
}

export const itemColumn: Column<ItemReference> = {
  header: 'Item',
  cell: ({ itemId, itemName, itemCode, lots = [] }) => (
    <>
      {itemId === null ? (
        itemName
      ) : (
        <RecordLink quiet to={pages.item(itemId)}>
          <NameAndCode name={itemName} code={itemCode} />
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
  { header: 'Item', sort: 'item', cell: ({ itemName, itemCode }) => <NameAndCode name={itemName} code={itemCode} /> },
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
