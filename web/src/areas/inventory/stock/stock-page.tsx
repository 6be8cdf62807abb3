import { stock } from '@fairlead/contracts';
import {
  DataTable,
  DayFilter,
  Empty,
  formatDay,
  LinkButton,
  ListBar,
  Money,
  Muted,
  Page,
  useList,
  type View,
} from '@fairlead/web-kit';
import { Boxes } from 'lucide-react';
import type { ReactElement } from 'react';
import { movementsOf, stockColumns } from '../../../shared/inventory/stock-columns';
import { CategoryFilter } from '../../../shared/masters/category-filter';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { itemKind, warehouseKind } from '../../../shared/masters/master-kinds';
import { PostingButtons } from '../hub/inventory-highlights';
import { LEVELS_PATH } from '../levels/level-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'In stock', filters: { level: 'in-stock' } },
  { label: 'Low', filters: { level: 'low' } },
  { label: 'Out', filters: { level: 'out' } },
];

/** How much do we have, and where? And how much did we have then? */
export function StockPage(): ReactElement {
  const list = useList(stock.balances);
  const { data, currentData } = list.query;
  const { asOf } = list.filters;
  const actions = (
    <>
      <LinkButton variant="ghost" to={LEVELS_PATH}>
        Minimum and maximum
      </LinkButton>
      <PostingButtons />
    </>
  );
  const totals = data && (
    <>
      {Number(data.inTransitValue) > 0 && (
        <Muted>
          <Money amount={data.inTransitValue} /> in transit, beside{' '}
        </Muted>
      )}
      <Money amount={data.totals.value} />
    </>
  );

  return (
    <Page
      title="Stock by warehouse"
      summary={asOf && currentData && `As it stood at the end of ${formatDay(asOf)}.`}
      actions={actions}
    >
      <ListBar list={list} views={views} searchLabel="Search items">
        <DayFilter list={list} name="asOf" label="As of" />
        {list.filters.itemId ? <MasterFilter list={list} kind={itemKind} /> : <CategoryFilter list={list} />}
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={stockColumns}
        rowLink={(row) => `${movementsOf(row)}${asOf ? `&to=${asOf}` : ''}`}
        totals={totals}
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
