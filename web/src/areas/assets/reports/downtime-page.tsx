import { maintenanceReports } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, type Groupings } from '../../../shared/reports/breakdown-table';
import { narrowing } from '../../../shared/reports/drill-down';
import { count, measure, rate, shades } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';
import { workGroupings } from './work-groupings';

const hours = measure('hours', 'Downtime', 'h');
const failed = measure('failureHours', 'From failures', 'h', { colour: shades.first, from: 'md' });
const planned = measure('plannedHours', 'Planned', 'h', { colour: shades.second, from: 'md' });
const failures = count('failures', 'Failures', { from: 'sm' });
const repair = rate('repairHours', 'Mean time to repair', 'h', { from: 'lg' });

const { asset, vessel, month, 'work-order': workOrder } = workGroupings;

const groupings: Groupings<typeof maintenanceReports.downtime> = {
  asset,
  vessel,
  cause: { behind: narrowing('cause', 'work-order') },
  month,
  'work-order': { ...workOrder, figures: [planned, failed, hours] },
};

export function DowntimePage(): ReactElement {
  const report = useList(maintenanceReports.downtime);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel, pickers.division]}
      method="The downtime recorded on work orders. Each corrective order is a failure, and took its downtime to repair,
        or else the time from its start to its completion."
    >
      <Totals report={report} headline={hours} figures={[failed, planned, failures, repair]}>
        <MonthChart
          report={report}
          title="Hours of downtime in each month"
          parts={[failed, planned]}
          behind="work-order"
        />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [failed, planned], kind: 'share' }}
        figures={[failures, repair, planned, failed, hours]}
        searchLabel="Search asset or work order"
        empty={<Empty icon={CircleCheck} title="No failures or downtime so far" />}
      />
    </ReportPage>
  );
}
