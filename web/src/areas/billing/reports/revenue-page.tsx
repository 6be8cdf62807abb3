import { financialReports, pages } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, byMonth, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { dayColumn, money } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const revenue = money('revenue', 'Revenue');

const groupings: Groupings<typeof financialReports.revenue> = {
  customer: { behind: narrowing('customerId', 'invoice') },
  contract: { behind: narrowing('contractId', 'invoice') },
  vessel: { behind: narrowing('assetId', 'invoice') },
  month: byMonth('invoice'),
  invoice: {
    behind: opening(pages.invoice),
    first: numberColumn('Invoice', ({ customerName }) => customerName),
    details: [dayColumn('date', 'Date', 'sm')],
    figures: [revenue],
  },
};

export function RevenuePage(): ReactElement {
  const report = useList(financialReports.revenue);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.customer, pickers.division]}
      method="Invoiced before tax, less credit notes, at the rates booked."
    >
      <Totals report={report} headline={revenue} figures={[]}>
        <MonthChart report={report} title="Revenue in each month" parts={[revenue]} behind="invoice" />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [revenue], kind: 'share' }}
        figures={[revenue]}
        searchLabel="Search these rows"
        empty={
          <Empty icon={TrendingUp} title="No revenue yet">
            An invoice counts from the day that it is dated, once it is issued.
          </Empty>
        }
      />
    </ReportPage>
  );
}
