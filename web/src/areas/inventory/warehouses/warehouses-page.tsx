import { pages, stock, type StockRow, type Warehouse, warehouseImport } from '@fairlead/contracts';
import { type Column, ListPreview, Money, Muted, Quantity, RecordLink } from '@fairlead/web-kit';
import { Warehouse as WarehouseIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { warehouseKind } from '../../../shared/masters/master-kinds';
import { activeViews, MasterRegister } from '../../../shared/masters/master-register';

const columns: Column<Warehouse>[] = [
  {
    header: 'Where',
    cell: ({ siteId, siteName, assetId, assetName }) =>
      siteId ? (
        <RecordLink quiet to={pages.site(siteId)}>
          {siteName}
        </RecordLink>
      ) : (
        assetId && (
          <RecordLink quiet to={pages.asset(assetId)}>
            Aboard {assetName}
          </RecordLink>
        )
      ),
  },
  {
    header: 'Division',
    from: 'md',
    cell: ({ divisionId, divisionName }) =>
      divisionId ? (
        <RecordLink quiet to={pages.division(divisionId)}>
          {divisionName}
        </RecordLink>
      ) : (
        <Muted>Shared</Muted>
      ),
  },
];

const stockColumns: Column<StockRow>[] = [
  { header: 'Item', cell: ({ itemName }) => itemName },
  { header: 'On hand', align: 'end', cell: ({ onHand, unitCode }) => <Quantity value={onHand} unit={unitCode} /> },
  { header: 'Value', align: 'end', cell: ({ value }) => <Money amount={value} /> },
];

export function WarehousesPage(): ReactElement {
  return (
    <MasterRegister
      kind={warehouseKind}
      title="Warehouses"
      icon={WarehouseIcon}
      introduction="A warehouse is any place whose stock you count, ashore or on board."
      columns={columns}
      views={[...activeViews, { label: 'No site or vessel', filters: { active: 'true', located: 'false' } }]}
      importKind={warehouseImport}
      related={({ id }) => (
        <ListPreview
          title="Most valuable stock"
          list={stock.balances}
          filters={{ warehouseId: id, sort: '-value' }}
          all="/dashboard/inventory/stock-by-warehouse"
          columns={stockColumns}
          rowLink={({ itemId }) => pages.item(itemId)}
          none="Nothing has been kept here yet."
        />
      )}
    />
  );
}
