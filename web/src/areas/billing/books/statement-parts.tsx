import { Box, HStack, type SystemStyleObject } from '@chakra-ui/react';
import {
  type AccountType,
  OTHER_COLUMNS,
  type Report,
  type ReportDates,
  RESULT_ROW,
  type StatementRow,
  statements,
} from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import {
  DayFilter,
  type Filters,
  formatMoney,
  type List,
  Money,
  NameAndCode,
  optionsOf,
  RecordLink,
  Select,
  TabButton,
  useProfile,
  useToday,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';

export function ledgerPath(filters: Filters): string {
  return withFilters(statements.generalLedger.report.page, filters);
}

/** A figure that opens the lines behind it. */
export function LedgerFigure({ amount, filters }: { amount: string; filters: Filters }): ReactElement {
  return (
    <RecordLink quiet to={ledgerPath(filters)}>
      <Money amount={amount} />
    </RecordLink>
  );
}

export function StatementTabs({ current }: { current: Report }): ReactElement {
  const navigate = useNavigate();
  return (
    <HStack gap="0.5" overflowX="auto" maxW="full" w="full" role="group" aria-label="Statements">
      {Object.values(statements).map(({ report }) => (
        <TabButton
          key={report.name}
          px="2.5"
          chosen={report === current.report}
          onClick={() => void navigate(report.page)}
        >
          {report.title}
        </TabButton>
      ))}
    </HStack>
  );
}

const CHOSEN = 'chosen';

/** Sets a statement against the year before, the period before, or any days. */
export function CompareFilter({ list, dates }: { list: List; dates?: ReportDates | null }): ReactElement {
  const { against, compareTo, compareFrom } = list.filters;
  const hasSpan = 'compareFrom' in list.operation.input.shape;
  const value = against ?? ((compareTo ?? compareFrom) ? CHOSEN : '');
  const today = useToday();
  const labels = {
    '': 'No comparison',
    'year-before': 'Against the year before',
    'period-before': hasSpan ? 'Against the period before' : 'Against the month before',
    [CHOSEN]: hasSpan ? 'Against other days' : 'Against another day',
  };
  const chosen = {
    against: undefined,
    compareFrom: hasSpan ? dates?.from : undefined,
    compareTo: dates?.to ?? dates?.asOf ?? today,
  };
  return (
    <>
      <Select
        w={{ base: 'full', sm: '52' }}
        label="Compare"
        value={value}
        options={optionsOf(labels)}
        onChange={(next) =>
          list.set(next === CHOSEN ? chosen : { against: next, compareFrom: undefined, compareTo: undefined })
        }
      />
      {value === CHOSEN && hasSpan && <DayFilter list={list} name="compareFrom" label="Against" />}
      {value === CHOSEN && <DayFilter list={list} name="compareTo" label={hasSpan ? 'Until' : 'Against'} />}
    </>
  );
}

export interface FigureColumn {
  id: string;
  header: string;
  amountOf: (row: StatementRow) => string | null | undefined;
  /** What narrows the ledger to this column's lines. */
  filters: Filters;
  /** On a balance sheet, the day from which its result counts. */
  yearFrom?: string;
}

interface StatementLine {
  id: string;
  label: ReactNode;
  weight: 'account' | 'group' | 'total';
  amountIn: (column: FigureColumn) => string;
  filters: (column: FigureColumn) => Filters;
}

const TITLES: Record<AccountType, string> = {
  asset: 'Assets',
  liability: 'Liabilities',
  equity: 'Equity',
  income: 'Income',
  expense: 'Expenses',
};

/** Each type with its total, then its groups with theirs, each over its accounts. */
function linesOf(rows: readonly StatementRow[], types: readonly AccountType[]): StatementLine[] {
  const totalOf =
    (some: StatementRow[]) =>
    (column: FigureColumn): string =>
      plain(sum(some.map((row) => column.amountOf(row) ?? '0')));
  const within = ({ filters }: FigureColumn, more: Filters): Filters => ({ ...filters, ...more });
  return types.flatMap((type) => {
    const own = rows.filter((row) => row.type === type);
    const groups = [...new Set(own.map(({ group }) => group))];
    const ofGroup = (group: string | null): StatementLine[] => {
      const members = own.filter((row) => row.group === group);
      const accounts = members.map((row): StatementLine => ({
        id: row.id,
        label: <NameAndCode name={row.name} code={row.code} />,
        weight: 'account',
        amountIn: totalOf([row]),
        filters: (column) =>
          within(column, row.id === RESULT_ROW ? { type: 'result', from: column.yearFrom } : { accountId: row.id }),
      }));
      if (!group || groups.length === 1 || members.length === 1) return accounts;
      const filters = (column: FigureColumn): Filters => within(column, { type, group });
      return [
        { id: `${type} ${group}`, label: group, weight: 'group', amountIn: totalOf(members), filters },
        ...accounts.map((line) => ({ ...line, label: <Box ps="4">{line.label}</Box> })),
      ];
    };
    const head: StatementLine = {
      id: type,
      label: TITLES[type],
      weight: 'total',
      amountIn: totalOf(own),
      filters: (column) => within(column, { type }),
    };
    return [head, ...groups.flatMap(ofGroup)];
  });
}

/** Hundreds of columns are plain elements under one set of styles, which keeps the table quick. */
const LOOK: SystemStyleObject = {
  '& table': { w: 'full', borderCollapse: 'separate', borderSpacing: '0' },
  '& th, & td': {
    borderBottomWidth: '1px',
    borderColor: 'border.muted',
    px: '3',
    h: '9',
    textAlign: 'end',
    whiteSpace: 'nowrap',
  },
  '& thead th': {
    position: 'sticky',
    top: '0',
    zIndex: '1',
    h: '8',
    bg: 'bg.subtle',
    color: 'fg.muted',
    fontSize: 'xs',
    fontWeight: 'medium',
  },
  '& tr > th:first-of-type': {
    position: 'sticky',
    left: '0',
    ps: '4',
    textAlign: 'start',
    whiteSpace: 'normal',
    minW: { base: '36', md: '64' },
  },
  '& thead tr > th:first-of-type': { zIndex: '2' },
  '& tbody th': { bg: 'bg.panel', fontWeight: 'normal', zIndex: '1' },
  '& [data-weight=group] > *': { fontWeight: 'medium' },
  '& [data-weight=total] > *': { fontWeight: 'semibold', bg: 'bg.subtle' },
  '& td a': {
    display: 'inline-block',
    py: '1',
    fontVariantNumeric: 'tabular-nums',
    _hover: { textDecoration: 'underline' },
  },
};

interface StatementTableProps {
  rows: readonly StatementRow[];
  types: readonly AccountType[];
  columns: readonly FigureColumn[];
  /** The last line, such as the profit. */
  result?: { label: string; amountIn: (column: FigureColumn) => string };
}

export function StatementTable({ rows, types, columns, result }: StatementTableProps): ReactElement {
  const { baseCurrency } = useProfile().company;
  const lines = linesOf(rows, types);
  if (result)
    lines.push({ ...result, id: 'total', weight: 'total', filters: ({ filters }) => ({ ...filters, type: 'result' }) });
  return (
    <Box
      css={LOOK}
      overflow="auto"
      maxH={{ lg: 'calc(100dvh - 17rem)' }}
      tabIndex={0}
      role="group"
      aria-label="Statement"
    >
      <table>
        <thead>
          <tr>
            <th scope="col">Account</th>
            {columns.map(({ id, header }) => (
              <th key={id} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ id, label, weight, amountIn, filters }) => (
            <tr key={id} data-weight={weight}>
              <th scope="row">{label}</th>
              {columns.map((column) => {
                const amount = amountIn(column);
                const shown = formatMoney(amount, baseCurrency);
                if (Number(amount) === 0) return <td key={column.id}>{weight === 'total' && shown}</td>;
                return (
                  <td key={column.id}>
                    {column.id === OTHER_COLUMNS ? shown : <Link to={ledgerPath(filters(column))}>{shown}</Link>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Box>
  );
}
