import { Button, Flex, HStack, IconButton, Span } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { To } from 'react-router';
import { Empty, Failed, LoadingRows } from '../feedback/states';
import { Panel } from '../layout/panel';
import { formatCount, type ListOperation, type RowOf } from './list-operation';
import { type Column, RowsTable } from './rows-table';
import type { List } from './use-list';

interface DataTableProps<Op extends ListOperation> {
  list: List<Op>;
  columns: readonly Column<RowOf<Op>>[];
  rowLink?: (row: RowOf<Op>) => To;
  /** Shown while there is nothing at all, with the next step. */
  empty: ReactNode;
  /** The sums of all that matches. */
  totals?: ReactNode;
}

/** A list in each of its states: loading, failed, nothing yet, no matches, and rows. */
export function DataTable<Op extends ListOperation>(props: DataTableProps<Op>): ReactElement {
  return (
    <Panel flush>
      <ListBody {...props} />
    </Panel>
  );
}

function ListBody<Op extends ListOperation>({ list, columns, rowLink, empty, totals }: DataTableProps<Op>): ReactNode {
  const { query, filters, sort, set, clearFilters, nextPage, previousPage } = list;
  if (query.problem && !query.isFetching) return <Failed problem={query.problem} retry={query.retry} />;
  if (!query.data) return <LoadingRows />;

  const { items, total } = query.data;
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
        maxHeight={{ lg: 'calc(100dvh - 14.5rem)' }}
      />
      <Flex px="4" py="1" minH="10" align="center" justify="space-between" gap="3" wrap="wrap" bg="bg.subtle">
        <HStack gap="1">
          <Span color="fg.muted" me="2" aria-live="polite">
            {formatCount(total)} {total === 1 ? 'row' : 'rows'}
          </Span>
          {(nextPage ?? previousPage) && (
            <>
              <IconButton
                aria-label="Previous page"
                size="xs"
                variant="ghost"
                disabled={!previousPage}
                onClick={previousPage}
              >
                <ChevronLeft />
              </IconButton>
              <IconButton aria-label="Next page" size="xs" variant="ghost" disabled={!nextPage} onClick={nextPage}>
                <ChevronRight />
              </IconButton>
            </>
          )}
        </HStack>
        <Span fontWeight="semibold">{totals}</Span>
      </Flex>
    </>
  );
}
