import { stock } from '@fairlead/contracts';
import { DataTable, Empty, LinkButton, ListBar, Money, Page, useList, type View } from '@fairlead/web-kit';
import { Boxes } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterFilter } from '../masters/master-filter';
import { itemKind, warehouseKind } from '../masters/master-kinds';
import { PostingButtons } from './inventory-highlights';
import { movementsOf, stockColumns } from './stock-columns';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'In stock', filters: { level: 'in-stock' } },
  { label: 'Low', filters: { level: 'low' } },
  { label: 'Out', filters: { level: 'out' } },
];

/** How much do we have, and where? */
export function StockPage(): ReactElement {
  const list = useList(stock.balances);
  const totals = list.query.data?.totals;
  return (
    <Page title="Stock by warehouse" actions={<PostingButtons />}>
      <ListBar list={list} views={views} searchLabel="Search items">
        {list.filters.itemId && <MasterFilter list={list} kind={itemKind} />}
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={stockColumns}
        rowLink={movementsOf}
        totals={totals && <Money amount={totals.value} />}
        empty={
          <Empty
            icon={Boxes}
            title="No stock yet"
            action={
              <LinkButton variant="outline" to="/dashboard/inventory/opening-stock">
                Go to opening stock
              </LinkButton>
            }
          >
            Stock appears when goods are received, or when you enter what is already on the shelves.
          </Empty>
        }
      />
    </Page>
  );
}
