import { MAX_PAGE_SIZE, type Output, type ReportDates, type StatementRow, statements } from '@fairlead/contracts';
import { Empty, formatDay, Loaded, optionsOf, Pager, Panel, Select, useList } from '@fairlead/web-kit';
import { BookOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { CompareFilter, type FigureColumn, StatementTable, StatementTabs } from './statement-parts';

const { profitAndLoss, balanceSheet } = statements;

const COLUMNS = { account: 'One column', vessel: 'By vessel', division: 'By division', job: 'By job' };
const FILTERS = { account: '', vessel: 'vesselAssetId', division: 'divisionId', job: 'jobId' };

const spanOf = ({ from = '', to = '' }: ReportDates): string => `${formatDay(from)} to ${formatDay(to)}`;

const nothingYet = (
  <Empty icon={BookOpen} title="Nothing is booked here">
    Invoices, bills, payments, stock and costs are summed here as they are booked.
  </Empty>
);

/** What did we earn, and where? */
export function ProfitAndLossPage(): ReactElement {
  const list = useList(profitAndLoss, { limit: MAX_PAGE_SIZE });
  const { by = 'account', vesselAssetId, divisionId, jobId } = list.filters;
  const narrowed = { vesselAssetId, divisionId, jobId };

  function table({
    items,
    columns,
    dates,
    comparedDates,
    totals,
    comparedTotals,
    nextCursor,
  }: Output<typeof profitAndLoss>): ReactNode {
    if (items.length === 0) return nothingYet;
    const profits = new Map(
      [...columns, { ...totals, id: 'all' }, { ...comparedTotals, id: 'compared' }].map(({ id, profit }) => [
        id,
        profit,
      ]),
    );
    const figures: FigureColumn[] = [
      {
        id: 'all',
        header: columns.length > 0 ? 'In all' : spanOf(dates),
        amountOf: (row) => row.amount,
        filters: { ...narrowed, ...dates },
      },
      ...(comparedDates
        ? [
            {
              id: 'compared',
              header: spanOf(comparedDates),
              amountOf: (row: StatementRow) => row.compared,
              filters: { ...narrowed, ...comparedDates },
            },
          ]
        : []),
      ...columns.map(({ id, name }): FigureColumn => ({
        id,
        header: name,
        amountOf: ({ amounts }) => amounts[id],
        filters: { ...narrowed, ...dates, [FILTERS[by as keyof typeof FILTERS]]: id },
      })),
    ];
    const result = { label: 'Profit', amountIn: ({ id }: FigureColumn): string => profits.get(id) ?? '0' };
    return (
      <>
        <StatementTable rows={items} types={['income', 'expense']} columns={figures} result={result} />
        {(nextCursor ?? list.previousPage) && <Pager list={list} />}
      </>
    );
  }

  return (
    <ReportPage
      report={list}
      tabs={<StatementTabs current={profitAndLoss} />}
      usualPeriod="Financial year to date"
      pickers={[pickers.vessel, pickers.division]}
      filters={
        <>
          <Select
            w={{ base: 'full', sm: '36' }}
            label="Columns"
            value={by}
            options={optionsOf(COLUMNS)}
            onChange={(next) => list.set({ by: next })}
          />
          <CompareFilter list={list} dates={list.query.data?.comparedDates} />
        </>
      }
      method="Labour, fuel and premiums count for the vessel that they were for, against Costs allocated, which is no vessel's. Choose any figure to see its lines."
    >
      <Panel flush>
        <Loaded query={list.query}>{table}</Loaded>
      </Panel>
    </ReportPage>
  );
}

/** What do we own, and what do we owe? */
export function BalanceSheetPage(): ReactElement {
  const list = useList(balanceSheet, { limit: MAX_PAGE_SIZE });

  function table({ items, dates, comparedDates, yearFrom, nextCursor }: Output<typeof balanceSheet>): ReactNode {
    if (items.length === 0) return nothingYet;
    const column = (id: 'amount' | 'compared', { asOf = '', from }: ReportDates): FigureColumn => ({
      id,
      header: formatDay(asOf),
      amountOf: (row) => row[id],
      filters: { to: asOf, sort: '-date' },
      yearFrom: from,
    });
    const columns = [
      column('amount', { ...dates, from: yearFrom }),
      ...(comparedDates ? [column('compared', comparedDates)] : []),
    ];
    return (
      <>
        <StatementTable rows={items} types={['asset', 'liability', 'equity']} columns={columns} />
        {(nextCursor ?? list.previousPage) && <Pager list={list} />}
      </>
    );
  }

  return (
    <ReportPage
      report={list}
      tabs={<StatementTabs current={balanceSheet} />}
      filters={<CompareFilter list={list} dates={list.query.data?.comparedDates} />}
      method="Assets equal liabilities and equity together. The results of earlier financial years are in retained earnings. Choose any figure to see its lines."
    >
      <Panel flush>
        <Loaded query={list.query}>{table}</Loaded>
      </Panel>
    </ReportPage>
  );
}
