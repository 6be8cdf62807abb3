import { HStack, type SystemStyleObject, Table } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type MouseEvent, type ReactElement, type ReactNode, use } from 'react';
import { Link, useNavigate } from 'react-router';
import { LinkText, MayOpenContext } from '../display/links';
import { UnsentMark } from '../display/unsent-mark';
import { RowTick, type Ticking } from './bulk/row-tick';

export interface Column<Row> {
  header: string;
  /** What a saved view knows it by. It is made from the header when left out. */
  key?: string;
  cell: (row: Row) => ReactNode;
  /** The list's sort key for this column. */
  sort?: string;
  align?: 'end';
  /** Left out on screens narrower than this. */
  from?: 'sm' | 'md' | 'lg' | 'xl';
}

interface Sorting {
  sort: string;
  onSort: (sort: string) => void;
}

interface RowsTableProps<Row> {
  label: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  /** Makes the first cell a link, and the whole row a way to follow it. */
  rowLink?: (row: Row) => string | undefined;
  sorting?: Sorting;
  /** Gives each row a tick box. A press on the row then ticks it. */
  ticking?: Ticking<Row>;
  /** Scrolls within this height, under a header that stays. */
  maxHeight?: SystemStyleObject['maxHeight'];
}

const cellLook = {
  px: { base: '1.5', sm: '3' },
  _first: { ps: '4' },
  _last: { pe: { base: '3', sm: '4' } },
  borderColor: 'border.muted',
};

const tickLook = { w: '1', p: '0', ps: { md: '2' }, borderColor: 'border.muted' };

/** Gives rows that have no id their place as one. */
export function numbered<Row>(rows: readonly Row[]): (Row & { id: string })[] {
  return rows.map((row, at) => ({ ...row, id: String(at) }));
}

export function RowsTable<Row extends { id: string }>(props: RowsTableProps<Row>): ReactElement {
  const { label, rows, columns, rowLink, sorting, ticking, maxHeight } = props;
  const navigate = useNavigate();
  const mayOpen = use(MayOpenContext);

  function linkOf(row: Row): string | undefined {
    const to = rowLink?.(row);
    return to && mayOpen(to) ? to : undefined;
  }

  function pressRow(event: MouseEvent, row: Row, to: string | undefined): void {
    const meantSomethingElse = (event.target as Element).closest('a, button, label') ?? getSelection()?.toString();
    if (meantSomethingElse) return;
    if (ticking) ticking.toggle(row, event.shiftKey);
    else if (to) void navigate(to);
  }

  return (
    <Table.ScrollArea maxHeight={maxHeight} whiteSpace="normal" tabIndex={0} role="group" aria-label={label}>
      <Table.Root size="sm" stickyHeader>
        <Table.Header>
          <Table.Row bg="bg.subtle">
            {ticking && (
              <Table.ColumnHeader {...tickLook}>
                <RowTick label="Select this page" isTicked={ticking.page} onToggle={ticking.togglePage} />
              </Table.ColumnHeader>
            )}
            {columns.map((column) => (
              <Header key={column.key ?? column.header} column={column} sorting={sorting} />
            ))}
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {rows
            .map((row) => ({ row, to: linkOf(row) }))
            .map(({ row, to }) => (
              <Table.Row
                key={row.id}
                cursor={to ? 'pointer' : undefined}
                _hover={to ? { bg: 'bg.subtle' } : undefined}
                onClick={(event) => pressRow(event, row, to)}
              >
                {ticking && (
                  <Table.Cell {...tickLook}>
                    <RowTick
                      label={`Select ${ticking.nameOf(row)}`}
                      isTicked={ticking.has(row)}
                      onToggle={(asRange) => ticking.toggle(row, asRange)}
                    />
                  </Table.Cell>
                )}
                {columns.map(({ header, key, cell, align, from }, index) => (
                  <Table.Cell
                    key={key ?? header}
                    {...cellLook}
                    h={{ base: '11', md: '9' }}
                    py="1.5"
                    textAlign={align}
                    hideBelow={from}
                    overflowWrap="break-word"
                  >
                    {to && index === 0 ? (
                      <Link to={to} style={{ fontWeight: 500 }}>
                        <LinkText>{cell(row)}</LinkText>
                      </Link>
                    ) : (
                      cell(row)
                    )}
                    {index === 0 && <UnsentMark of={row.id} />}
                  </Table.Cell>
                ))}
              </Table.Row>
            ))}
        </Table.Body>
      </Table.Root>
    </Table.ScrollArea>
  );
}

function Header<Row>({ column, sorting }: { column: Column<Row>; sorting?: Sorting }): ReactElement {
  const { header, sort: key, align, from } = column;
  const ascending = key !== undefined && sorting?.sort === key;
  const descending = key !== undefined && sorting?.sort === `-${key}`;

  return (
    <Table.ColumnHeader
      {...cellLook}
      h="8"
      py="0"
      fontSize="xs"
      color="fg.muted"
      whiteSpace="nowrap"
      textAlign={align}
      hideBelow={from}
      aria-sort={ascending ? 'ascending' : descending ? 'descending' : undefined}
    >
      {key && sorting ? (
        <HStack asChild display="inline-flex" gap="1" minH="6" minW="6" cursor="pointer" _hover={{ color: 'fg' }}>
          <button type="button" onClick={() => sorting.onSort(ascending ? `-${key}` : key)}>
            {header}
            {ascending && <ArrowUp size={12} />}
            {descending && <ArrowDown size={12} />}
          </button>
        </HStack>
      ) : (
        header
      )}
    </Table.ColumnHeader>
  );
}
