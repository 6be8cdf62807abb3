import type { StockDocumentRow } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  type List,
  ListBar,
  type ListOperation,
  Money,
  NoWrap,
  NumberCell,
  Page,
  type RowOf,
  Status,
  useList,
  type View,
} from '@fairlead/web-kit';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { warehouseColumn } from '../../../shared/inventory/stock-columns';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { warehouseKind } from '../../../shared/masters/master-kinds';

export const numberColumn: Column<StockDocumentRow> = {
  header: 'Number',
  sort: 'number',
  cell: ({ number }) => <NoWrap>{number}</NoWrap>,
};

export const dateColumn: Column<{ date: string }> = {
  header: 'Date',
  sort: 'date',
  cell: ({ date }) => <Day date={date} />,
};

export const valueColumn: Column<StockDocumentRow> = {
  header: 'Value',
  sort: 'value',
  align: 'end',
  cell: ({ value, currency, reversed }) =>
    reversed ? <Status tone="neutral">Reversed</Status> : <Money amount={value} currency={currency} />,
};

/** The columns of a list of stock documents, around those that are the kind's own. */
export function documentColumns<Row extends StockDocumentRow>(own: Column<Row>[]): Column<Row>[] {
  const first: Column<Row> = {
    ...numberColumn,
    cell: ({ number, warehouseName }) => <NumberCell number={number} about={warehouseName} />,
  };
  return [first, dateColumn, { ...warehouseColumn, from: 'sm' }, ...own, valueColumn];
}

export const authorColumns: Column<StockDocumentRow>[] = [
  { header: 'Note', from: 'lg', cell: ({ note }) => note },
  { header: 'Posted by', from: 'md', cell: ({ postedBy }) => postedBy.name },
];

interface PostingListProps<Op extends ListOperation> {
  title: string;
  operation: Op;
  columns: Column<RowOf<Op>>[];
  page: (id: string) => string;
  searchLabel?: string;
  views?: View[];
  filters?: (list: List) => ReactNode;
  back?: { to: string; label: string };
  /** Links to the lists beside this one. */
  related?: ReactNode;
  /** The way to make one. */
  action?: ReactNode;
  empty: { icon: LucideIcon; title: string; text: string };
}

export function PostingList<Op extends ListOperation>(props: PostingListProps<Op>): ReactElement {
  const { title, columns, page, searchLabel = 'Search number or note', views, back, related, action, empty } = props;
  const list = useList(props.operation);
  return (
    <Page
      title={title}
      back={back}
      actions={
        <>
          {related}
          {action}
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel={searchLabel}>
        {props.filters?.(list)}
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => page(id)}
        empty={
          <Empty icon={empty.icon} title={empty.title} action={action}>
            {empty.text}
          </Empty>
        }
      />
    </Page>
  );
}
