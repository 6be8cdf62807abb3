import { fleetReports } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { Ship } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, byMonth, type Groupings } from '../../../shared/reports/breakdown-table';
import { vesselDayColumn } from '../../../shared/reports/day-column';
import { itsPage, narrowing } from '../../../shared/reports/drill-down';
import { measure, rate, shades, signals } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const utilisation = rate('utilisation', 'On a job', '%');
const working = measure('workingHours', 'Working', 'h', { colour: shades.first, from: 'sm' });
const waiting = measure('waitingHours', 'Transit or waiting', 'h', { colour: shades.second, from: 'md' });
const down = measure('downHours', 'Down', 'h', { colour: signals.warning, from: 'md' });
const idle = measure('idleHours', 'Off a job', 'h', { colour: shades.third, from: 'xl' });
const unlogged = measure('unloggedHours', 'Not logged', 'h', { colour: 'border', from: 'xl' });
const hours = [working, waiting, down, idle, unlogged];

const groupings: Groupings<typeof fleetReports.utilisation> = {
  vessel: { behind: narrowing('vesselAssetId', 'month') },
  month: byMonth('day'),
  day: { behind: itsPage, first: vesselDayColumn },
};

export function UtilisationPage(): ReactElement {
  const report = useList(fleetReports.utilisation);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel, pickers.division]}
      method="Time on a job, without maintenance and breakdowns, as a share of all calendar time since the vessel's
        first log or her entry. A day with no submitted log counts against her."
    >
      <Totals report={report} headline={utilisation} figures={hours}>
        <MonthChart report={report} title="Hours in each month" parts={hours} behind="day" />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Time', parts: hours, kind: 'whole' }}
        figures={[...hours, utilisation]}
        searchLabel="Search vessel"
        empty={
          <Empty icon={Ship} title="No days to count yet">
            A vessel's time is taken from her daily logs.
          </Empty>
        }
      />
    </ReportPage>
  );
}
