import { stock } from '@fairlead/contracts';
import { DataTable, Empty, ListBar, Money, Page, useList, type View } from '@fairlead/web-kit';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterFilter } from '../masters/master-filter';
import { itemKind, warehouseKind } from '../masters/master-kinds';
import { movementColumns } from './stock-columns';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Receipts', filters: { kind: 'receipt' } },
  { label: 'Issues', filters: { kind: 'issue' } },
  { label: 'Opening', filters: { kind: 'opening' } },
];

/** How did the stock come to be what it is? */
export function MovementsPage(): ReactElement {
  const list = useList(stock.movements);
  const totals = list.query.data?.totals;
  return (
    <Page
      title="Stock movements"
      summary="A back-dated movement takes effect on the day of the item's last movement in that warehouse."
    >
      <ListBar list={list} views={views} searchLabel="Search items">
        <MasterFilter list={list} kind={itemKind} />
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={movementColumns}
        totals={totals && <Money amount={totals.value} />}
        empty={
          <Empty icon={ArrowLeftRight} title="No stock has moved yet">
            Every receipt, issue and opening balance adds a line here.
          </Empty>
        }
      />
    </Page>
  );
}
