import { HStack } from '@chakra-ui/react';
import type { Sent } from '@fairlead/contracts';
import type { ReactElement, ReactNode } from 'react';
import { useRead } from '../api/operations';
import { RecordLink } from '../display/links';
import { Loaded, NoRows } from '../feedback/states';
import { Panel } from '../layout/panel';
import { formatCount, type ListOperation, type RowOf } from '../lists/list-operation';
import { type Column, RowsTable } from '../lists/rows-table';
import { withFilters } from '../lists/with-filters';

const SHOWN = 6;

interface ListPreviewProps<Op extends ListOperation> {
  title: string;
  list: Op;
  filters: Sent<Op>;
  /** The list's own page, which opens with the same filters. */
  all: string;
  columns: Column<RowOf<Op>>[];
  rowLink?: (row: RowOf<Op>) => string;
  none: string;
  /** Such as a button that adds to the list. */
  action?: ReactNode;
}

/** The first few rows of a list, on a hub or beside a record. */
export function ListPreview<Op extends ListOperation>({
  title,
  list,
  filters,
  all,
  columns,
  rowLink,
  none,
  action,
}: ListPreviewProps<Op>): ReactElement {
  const query = useRead(list, { ...filters, limit: SHOWN });
  const total = query.data?.total ?? 0;

  return (
    <Panel
      flush
      title={title}
      action={
        <HStack gap="3">
          {total > SHOWN && <RecordLink to={withFilters(all, filters)}>See all {formatCount(total)}</RecordLink>}
          {action}
        </HStack>
      }
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <RowsTable label={title} rows={items} columns={columns} rowLink={rowLink} />
          ) : (
            <NoRows>{none}</NoRows>
          )
        }
      </Loaded>
    </Panel>
  );
}
