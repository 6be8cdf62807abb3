import { Button, Text } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Empty, Failed, LoadingRows } from '../feedback/states';
import { Panel } from '../layout/panel';
import type { Ticking } from './bulk/row-tick';
import { useSelection } from './bulk/use-selection';
import { useColumns } from './columns/use-columns';
import type { ListOperation, RowOf } from './list-operation';
import { ListToolbar } from './list-toolbar';
import { Pager } from './pager';
import { type Column, RowsTable } from './rows-table';
import type { List } from './use-list';

interface DataTableProps<Op extends ListOperation> {
  list: List<Op>;
  columns: readonly Column<RowOf<Op>>[];
  rowLink?: (row: RowOf<Op>) => string | undefined;
  /** Shown while there is nothing at all, with the next step. */
  empty: ReactNode;
  /** The sums of all that matches. */
  totals?: ReactNode;
}

/** A list in each of its states: loading, failed, nothing yet, no matches, and rows. */
export function DataTable<Op extends ListOperation>(props: DataTableProps<Op>): ReactElement {
  const { list, rowLink } = props;
  const columns = useColumns(list, props.columns);
  const selection = useSelection(list);
  return (
    <Panel flush>
      <ListToolbar list={list} columns={columns} selection={selection} rowLink={rowLink} />
      <ListBody {...props} columns={columns.shown} ticking={selection.ticking} />
    </Panel>
  );
}

function ListBody<Op extends ListOperation>(props: DataTableProps<Op> & { ticking?: Ticking<RowOf<Op>> }): ReactNode {
  const { list, columns, rowLink, empty, totals, ticking } = props;
  const { query, filters, sort, set, clearFilters, previousPage } = list;
  if (query.problem && !query.isFetching) return <Failed problem={query.problem} retry={query.retry} />;
  if (!query.data) return <LoadingRows />;

  const { items } = query.data;
  if (items.length === 0) {
    if (Object.keys(filters).length === 0 && !previousPage) return query.currentData ? empty : <LoadingRows />;
    return (
      <Empty
        icon={SearchX}
        title="Nothing matches"
        action={
          <Button variant="outline" onClick={clearFilters}>
            Show all
          </Button>
        }
      >
        Try other words, or fewer filters.
      </Empty>
    );
  }

  return (
    <>
      <RowsTable
        // Another page starts at its top.
        key={query.data.items[0]?.id}
        label="Results"
        rows={items}
        columns={columns}
        rowLink={rowLink}
        sorting={{ sort, onSort: (next) => set({ sort: next }) }}
        ticking={ticking}
        maxHeight={{ lg: 'calc(100dvh - 17rem)' }}
      />
      <Pager list={list}>{totals}</Pager>
      {'isFromCopy' in query.data && (
        <Text px="4" pb="3" fontSize="xs" color="fg.muted">
          These are the rows that this device keeps. Shore may have more.
        </Text>
      )}
    </>
  );
}
