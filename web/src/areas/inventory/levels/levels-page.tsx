import { type StockLevel, stockLevelImport, stockLevels } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  ImportButton,
  ListBar,
  Page,
  Quantity,
  useList,
  useMay,
} from '@fairlead/web-kit';
import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { itemColumn, STOCK_PATH, warehouseColumn } from '../../../shared/inventory/stock-columns';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { itemKind, warehouseKind } from '../../../shared/masters/master-kinds';
import { LevelButton } from './level-parts';

const columns: Column<StockLevel>[] = [
  { ...itemColumn, sort: 'item' },
  { ...warehouseColumn, sort: 'warehouse' },
  { header: 'Minimum', align: 'end', cell: ({ minimum, unitCode }) => <Quantity value={minimum} unit={unitCode} /> },
  {
    header: 'Maximum',
    align: 'end',
    from: 'sm',
    cell: ({ maximum, unitCode }) => maximum && <Quantity value={maximum} unit={unitCode} />,
  },
  { header: 'Critical', from: 'md', cell: ({ critical }) => critical && 'Yes' },
  { header: 'Action', align: 'end', cell: (level) => <LevelButton level={level} /> },
];

/** How much should each warehouse keep? */
export function LevelsPage(): ReactElement {
  const list = useList(stockLevels.list);
  const actions = useMay()('item.write') && (
    <>
      <ImportButton kind={stockLevelImport} />
      <LevelButton size="sm" variant="solid" />
    </>
  );
  return (
    <Page title="Minimum and maximum" back={{ to: STOCK_PATH, label: 'Stock by warehouse' }} actions={actions}>
      <ListBar list={list} searchLabel="Search items">
        <MasterFilter list={list} kind={itemKind} />
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        empty={
          <Empty icon={SlidersHorizontal} title="No levels yet">
            Say how much of an item a warehouse should keep. Reorder suggestions follow from that.
          </Empty>
        }
      />
    </Page>
  );
}
