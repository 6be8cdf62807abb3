import { pages, purchasingReports } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, byMonth, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { count, money } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const asked = count('asked', 'Asked', { from: 'sm' });
const quoted = count('quoted', 'Quoted', { from: 'sm' });
const declined = count('declined', 'Declined', { from: 'lg' });
const won = count('won', 'Won');
const awarded = money('awarded', 'Awarded');

const groupings: Groupings<typeof purchasingReports.quotes> = {
  vendor: { behind: narrowing('vendorId', 'request') },
  division: { behind: narrowing('divisionId', 'vendor') },
  month: byMonth('request'),
  request: { behind: opening(pages.quoteRequest), first: numberColumn('Request', ({ summary }) => summary) },
};

export function QuotesReportPage(): ReactElement {
  const report = useList(purchasingReports.quotes);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.division]}
      method="Each vendor on a request counts once, on the day that the request was raised. Awarded is what its order comes
        to now, with freight and before tax, drafts included. Cancelled requests and orders are left out."
    >
      <Totals report={report} headline={awarded} figures={[asked, quoted, declined, won]}>
        <MonthChart report={report} title="Awarded in each month" parts={[awarded]} behind="request" />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [awarded] }}
        figures={[asked, quoted, declined, won, awarded]}
        searchLabel="Search vendor or request"
        empty={
          <Empty icon={Scale} title="No vendor has been asked">
            Each request for quotes is counted here.
          </Empty>
        }
      />
    </ReportPage>
  );
}
