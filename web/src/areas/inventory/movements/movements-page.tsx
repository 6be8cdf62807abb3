import { items, pages, stock } from '@fairlead/contracts';
import {
  DataTable,
  DatesFilter,
  Empty,
  LinkButton,
  ListBar,
  Money,
  Muted,
  optionsOf,
  Page,
  RecordLink,
  SelectFilter,
  useList,
  useRead,
} from '@fairlead/web-kit';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { itemKind, warehouseKind } from '../../../shared/masters/master-kinds';
import { cardColumns, movementColumns, movementWords } from './movement-columns';

const kinds = optionsOf(movementWords);

/** How did the stock come to be what it is? For one item, this is its stock card. */
export function MovementsPage(): ReactElement {
  const list = useList(stock.movements);
  const { itemId, kind } = list.filters;
  const { currentData: item } = useRead(items.get, itemId && !kind ? { id: itemId } : undefined);
  const totals = list.query.data?.totals;

  return (
    <Page
      title={item ? 'Stock card' : 'Stock movements'}
      summary={
        item ? (
          <RecordLink to={pages.item(item.id)}>{`${item.code} ${item.name}`}</RecordLink>
        ) : (
          "A back-dated movement takes effect on the day of the item's last movement in that warehouse."
        )
      }
      actions={
        <LinkButton variant="ghost" to="/dashboard/inventory/reversals">
          Reversals
        </LinkButton>
      }
    >
      <ListBar list={list} searchLabel="Search items">
        <DatesFilter list={list} />
        <SelectFilter list={list} name="kind" noun="kind" options={kinds} />
        <MasterFilter list={list} kind={itemKind} />
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={item ? cardColumns : movementColumns}
        totals={
          totals && (
            <>
              <Muted>Change in value</Muted> <Money amount={totals.value} />
            </>
          )
        }
        empty={
          <Empty icon={ArrowLeftRight} title="No stock has moved yet">
            Every receipt, issue and opening balance adds a line here.
          </Empty>
        }
      />
    </Page>
  );
}
