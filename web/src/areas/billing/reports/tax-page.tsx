import { financialReports, inWords, type TaxRow } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  type Filters,
  formatQuantity,
  HubFigure,
  HubFigures,
  Money,
  useList,
  withFilters,
} from '@fairlead/web-kit';
import { Percent } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths } from '../../../shared/billing/paths';
import { ReportPage } from '../../../shared/reports/report-page';

const columns: Column<TaxRow>[] = [
  { header: 'On', sort: 'side', cell: ({ side }) => inWords(side) },
  { header: 'Rate', sort: 'rate', align: 'end', cell: ({ rate }) => `${formatQuantity(rate)}%` },
  { header: 'Net', align: 'end', from: 'sm', cell: ({ net }) => <Money amount={net} /> },
  { header: 'Tax', align: 'end', cell: ({ tax }) => <Money amount={tax} /> },
];

export function TaxPage(): ReactElement {
  const list = useList(financialReports.taxSummary);
  const { period, from, to } = list.filters;
  const inJournal = (filters: Filters): string => withFilters(paths.journal, { ...filters, period, from, to });
  const figures = [
    { field: 'charged', label: 'Charged', hint: 'On sales, less credit notes', account: 'tax-charged' },
    { field: 'paid', label: 'Paid', hint: "On vendors' bills, less credit notes", account: 'tax-paid' },
    { field: 'due', label: 'Due', hint: 'Charged less paid', account: undefined },
  ] as const;

  return (
    <ReportPage report={list} method="By the date of each document, at the rate that it was booked at.">
      <HubFigures>
        {figures.map(({ field, account, ...figure }) => (
          <HubFigure
            key={field}
            {...figure}
            to={inJournal({ account })}
            query={list.query}
            show={({ totals }) => <Money amount={totals[field]} />}
          />
        ))}
      </HubFigures>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ side, rate }) => inJournal({ taxedOn: side, taxRate: rate })}
        empty={
          <Empty icon={Percent} title="No tax yet">
            Issued invoices and booked bills are summed here for each rate.
          </Empty>
        }
      />
    </ReportPage>
  );
}
