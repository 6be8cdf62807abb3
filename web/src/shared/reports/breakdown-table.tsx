import { Flex, HStack, Span } from '@chakra-ui/react';
import { inWords } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  formatMonth,
  type List,
  NameAndCode,
  NoWrap,
  type RowOf,
  SearchBox,
  TabButton,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { barColumn, type RowBars } from './bars';
import type { Breakdown, FieldOf, GroupingOf } from './breakdown';
import { type DrillDown, groupedBy, inMonth } from './drill-down';
import { type Figure, figureColumn } from './figures';

/** How a report's rows look when they stand for vendors, say, or for orders. */
interface Grouping<Op extends Breakdown> {
  behind: DrillDown<RowOf<Op>>;
  /** In place of the plain name. */
  first?: Column<RowOf<Op>>;
  details?: Column<RowOf<Op>>[];
  /** In place of the table's own, and of its bars. */
  figures?: Figure<FieldOf<Op>>[];
}

export type Groupings<Op extends Breakdown> = Record<GroupingOf<Op>, Grouping<Op>>;

export function nameColumn<Row>(header: string, cell: (row: Row) => ReactNode): Column<Row> {
  return { header, sort: 'name', cell };
}

/** A document's number, with a few words that tell it from the others. */
export function numberColumn<Row extends { name: string }>(
  header: string,
  aside: (row: Row) => ReactNode,
): Column<Row> {
  return nameColumn(header, (row) => <NameAndCode name={<NoWrap>{row.name}</NoWrap>} code={aside(row)} />);
}

export function byMonth(behind: string): { behind: DrillDown; first: Column<{ id: string }> } {
  return { behind: inMonth(behind), first: nameColumn('Month', ({ id }) => formatMonth(id)) };
}

interface BreakdownTableProps<Op extends Breakdown> {
  report: List<Op>;
  groupings: Groupings<Op>;
  figures: Figure<FieldOf<Op>>[];
  bars?: RowBars<FieldOf<Op>>;
  searchLabel: string;
  empty: ReactNode;
}

/** A report's rows under the choice of what they stand for. Each leads to the rows behind it. */
export function BreakdownTable<Op extends Breakdown>(props: BreakdownTableProps<Op>): ReactElement {
  const { report, groupings, figures, bars, searchLabel, empty } = props as unknown as BreakdownTableProps<Breakdown>;
  const { by: asked = String(report.operation.input.parse({}).by), ...filters } = report.filters;

  // Old rows stay while those of another grouping load, so they keep their own columns and links until then.
  const [by, setBy] = useState(asked);
  if (report.query.currentData && by !== asked) setBy(asked);

  const grouping = groupings[by];
  const { items = [], totals = {} } = report.query.data ?? {};
  const columns: Column<RowOf<Breakdown>>[] = [
    grouping?.first ?? nameColumn(inWords(by), ({ name }) => name),
    ...(grouping?.details ?? []),
    ...(bars && !grouping?.figures ? [barColumn(bars, items, totals)] : []),
    ...(grouping?.figures ?? figures).map(figureColumn),
  ];

  return (
    <>
      <Flex gap="2" justify="space-between" align="center" wrap="wrap" mb="-2">
        <HStack gap="0.5" wrap="wrap" role="group" aria-label="Group by">
          <Span color="fg.muted" me="1.5" hideBelow="sm" aria-hidden>
            By
          </Span>
          {Object.keys(groupings).map((each) => (
            <TabButton
              key={each}
              px={{ base: '2', md: '2.5' }}
              chosen={each === asked}
              onClick={() => report.set(groupedBy(each))}
            >
              {inWords(each)}
            </TabButton>
          ))}
        </HStack>
        <Flex w={{ base: 'full', md: '64' }}>
          <SearchBox list={report} label={searchLabel} />
        </Flex>
      </Flex>
      <DataTable
        // The grouping narrows nothing, so with it alone an empty report has "nothing yet".
        list={{ ...report, filters }}
        columns={columns}
        rowLink={(row) => grouping?.behind(row, report)}
        empty={empty}
      />
    </>
  );
}
