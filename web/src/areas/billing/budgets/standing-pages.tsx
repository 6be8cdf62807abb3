import { assets, type BudgetFigures, budgets, type BudgetStanding, inWords, type Output } from '@fairlead/contracts';
import {
  choiceOf,
  type Column,
  DataTable,
  Day,
  Empty,
  Facts,
  type Filters,
  formatMonth,
  Gauge,
  Money,
  Muted,
  optionsOf,
  Panel,
  PickerFilter,
  type PickerSource,
  type RowOf,
  Select,
  useList,
  useToday,
  withFilters,
} from '@fairlead/web-kit';
import { Wallet } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Remaining } from '../../../shared/billing/order-budget';
import { pickers, type RecordPicker } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';

type Standing = Output<typeof budgets.standing>;

function Used({ budget, remaining }: BudgetFigures): ReactNode {
  if (Number(budget) === 0) return <Muted>No budget</Muted>;
  const share = Math.round((100 * (Number(budget) - Number(remaining))) / Number(budget));
  return <Gauge share={Math.max(share, 0)} label={`${share}%`} palette={Number(remaining) < 0 ? 'red' : undefined} />;
}

export function StandingTotals({ totals }: { totals: BudgetFigures }): ReactElement {
  return (
    <Panel>
      <Facts
        narrow
        facts={{
          Budget: <Money amount={totals.budget} />,
          Committed: <Money amount={totals.committed} />,
          Actual: <Money amount={totals.actual} />,
          Remaining: <Remaining amount={totals.remaining} />,
          'Budget a day': <Money amount={totals.budgetPerDay} />,
          'Cost a day': <Money amount={totals.actualPerDay} />,
        }}
      />
    </Panel>
  );
}

export function standingColumns(by: string): Column<BudgetStanding>[] {
  return [
    { header: inWords(by), cell: ({ name }) => (by === 'month' ? formatMonth(name) : name) },
    { header: 'Used', from: 'lg', cell: (row) => <Used {...row} /> },
    { header: 'Budget', align: 'end', from: 'sm', cell: ({ budget }) => <Money amount={budget} /> },
    { header: 'Committed', align: 'end', from: 'md', cell: ({ committed }) => <Money amount={committed} /> },
    { header: 'Actual', align: 'end', cell: ({ actual }) => <Money amount={actual} /> },
    { header: 'Remaining', align: 'end', cell: ({ remaining }) => <Remaining amount={remaining} /> },
    { header: 'A day', align: 'end', from: 'xl', cell: ({ actualPerDay }) => <Money amount={actualPerDay} /> },
  ];
}

/** The documents behind a row's actual cost. */
export function useCostsPath(): (standing: Standing, filters: Filters, month?: string) => string {
  const today = useToday();
  return ({ dates }, filters, month) => {
    const last = month
      ? new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0)).toISOString().slice(0, 10)
      : dates.to;
    return withFilters(budgets.costs.report.page, {
      ...filters,
      from: month ? `${month}-01` : dates.from,
      to: last && last < today ? last : today,
    });
  };
}

const vesselPicker: RecordPicker = {
  filter: 'assetId',
  choices: assets.list,
  Control: (props) => <PickerFilter {...props} name="assetId" noun="vessel" source={vesselAssets} />,
};

export const vesselAssets: PickerSource = { list: assets.list, filters: { kind: 'vessel' }, toChoice: choiceOf };

const GROUPINGS = { account: 'By account', month: 'By month', vessel: 'By vessel' };

/** How much of the budget is left? */
export function BudgetReportPage(): ReactElement {
  const list = useList(budgets.standing);
  const { by = 'account', assetId, divisionId, accountId } = list.filters;
  const [standing, costsPath] = [list.query.currentData, useCostsPath()];
  const thisYear = Number(useToday().slice(0, 4));
  const year = list.filters.year ?? String(list.query.data?.year ?? thisYear);
  const years = [...new Set([year, ...[1, 0, -1, -2, -3].map((ahead) => String(thisYear + ahead))])].sort().reverse();
  const scope = { assetId, divisionId, accountId };

  function rowLink({ id }: BudgetStanding): string | undefined {
    if (by === 'vessel') return withFilters(budgets.standing.report.page, { ...scope, year, assetId: id });
    return (
      standing && (by === 'month' ? costsPath(standing, scope, id) : costsPath(standing, { ...scope, accountId: id }))
    );
  }

  return (
    <ReportPage
      report={list}
      pickers={[vesselPicker, pickers.division]}
      filters={
        <>
          <Select
            w="24"
            label="Year"
            value={year}
            options={years.map((value) => ({ value, label: value }))}
            onChange={(next) => list.set({ year: next })}
          />
          <Select
            w="36"
            label="Rows"
            value={by}
            options={optionsOf(GROUPINGS)}
            onChange={(next) => list.set({ by: next })}
          />
        </>
      }
      method="An approved order is committed until it arrives or is billed, and is then actual. Goods count once, as they come into a store. By vessel, what is no vessel's is left out."
    >
      {standing && standing.total > 0 && <StandingTotals totals={standing.totals} />}
      <DataTable
        list={list}
        columns={standingColumns(by)}
        rowLink={rowLink}
        empty={<Empty icon={Wallet} title="No budget and no costs in this year" />}
      />
    </ReportPage>
  );
}

const costColumns: Column<RowOf<typeof budgets.costs>>[] = [
  { header: 'Document', cell: ({ documentNumber }) => documentNumber },
  { header: 'Date', sort: 'date', cell: ({ date }) => <Day date={date} /> },
  { header: 'Account', from: 'sm', cell: ({ accountName }) => accountName },
  { header: 'Cost', sort: 'amount', align: 'end', cell: ({ amount }) => <Money amount={amount} /> },
];

export function BudgetCostsPage(): ReactElement {
  const list = useList(budgets.costs);
  const totals = list.query.data?.totals;
  return (
    <ReportPage
      report={list}
      usualPeriod="Financial year to date"
      pickers={[vesselPicker]}
      method="Goods count as they come into a store. Using them from that store adds nothing, and so has no row."
    >
      <DataTable
        list={list}
        columns={costColumns}
        rowLink={({ page }) => page}
        totals={totals && <Money amount={totals.amount} />}
        empty={<Empty icon={Wallet} title="No costs yet" />}
      />
    </ReportPage>
  );
}
