import { fleetReports, JobStatus, pages } from '@fairlead/contracts';
import { Empty, SelectFilter, useList, wordOptions } from '@fairlead/web-kit';
import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { UnpricedFuel } from '../../../shared/reports/cost-links';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { money, rate, shades } from '../../../shared/reports/figures';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const margin = money('margin', 'Margin');
const marginRate = rate('marginRate', 'Margin rate', '%', { from: 'sm' });
const revenue = money('revenue', 'Revenue', { from: 'md' });
const fuel = money('fuel', 'Fuel', { colour: shades.second, from: 'xl' });
const services = money('services', 'Services', { colour: shades.third, from: 'xl' });
const parts = money('parts', 'Parts', { colour: shades.fourth, from: 'xl' });
const figures = [revenue, fuel, services, parts, margin, marginRate];
const revenueGoesTo = [margin, fuel, services, parts];

const groupings: Groupings<typeof fleetReports.jobMargin> = {
  job: { behind: opening(pages.job), first: numberColumn('Job', ({ title }) => title) },
  customer: { behind: narrowing('customerId', 'job') },
};

export function JobMarginPage(): ReactElement {
  const report = useList(fleetReports.jobMargin);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.customer, pickers.division]}
      filters={<SelectFilter list={report} name="status" noun="status" options={wordOptions(JobStatus.options)} />}
      method="Each job that ran on any of these days, with all its revenue and cost as on its own page. Revenue is what
        has been invoiced, so a running job's margin lags behind its costs."
    >
      <Totals
        report={report}
        headline={margin}
        figures={[marginRate, revenue, fuel, services, parts]}
        parts={revenueGoesTo}
      />
      <UnpricedFuel litres={report.query.data?.totals.unpricedLitres} />
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Margin and costs', parts: revenueGoesTo }}
        figures={figures}
        searchLabel="Search job or customer"
        empty={
          <Empty icon={ClipboardList} title="No jobs yet">
            A job's invoices are set against its fuel, services and parts here.
          </Empty>
        }
      />
    </ReportPage>
  );
}
