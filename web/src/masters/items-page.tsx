import { type Item, itemImport, pages, stock, type StockRow } from '@fairlead/contracts';
import { type Column, Glance, Money, Quantity, RecordLink } from '@fairlead/web-kit';
import { Package } from 'lucide-react';
import type { ReactElement } from 'react';
import { itemKind } from './master-kinds';
import { MasterRegister } from './master-register';

const columns: Column<Item>[] = [
  {
    header: 'Unit',
    cell: ({ unitId, unitCode }) => (
      <RecordLink quiet to={pages.unit(unitId)}>
        {unitCode}
      </RecordLink>
    ),
  },
  {
    header: 'Reorder level',
    align: 'end',
    from: 'md',
    cell: ({ reorderLevel, unitCode }) => reorderLevel && <Quantity value={reorderLevel} unit={unitCode} />,
  },
];

const stockColumns: Column<StockRow>[] = [
  { header: 'Warehouse', cell: ({ warehouseName }) => warehouseName },
  { header: 'On hand', align: 'end', cell: ({ onHand, unitCode }) => <Quantity value={onHand} unit={unitCode} /> },
  { header: 'Value', align: 'end', cell: ({ value }) => <Money amount={value} /> },
];

export function ItemsPage(): ReactElement {
  return (
    <MasterRegister
      kind={itemKind}
      title="Items"
      icon={Package}
      introduction="The parts and stores that you buy and keep. To import them, add their units first."
      columns={columns}
      importKind={itemImport}
      related={({ id }) => (
        <Glance
          title="Stock"
          list={stock.balances}
          filters={{ itemId: id }}
          all="/dashboard/inventory/stock-by-warehouse"
          columns={stockColumns}
          rowLink={({ warehouseId }) => `/dashboard/inventory/movements?itemId=${id}&warehouseId=${warehouseId}`}
          none="It has not been in stock yet."
        />
      )}
    />
  );
}
