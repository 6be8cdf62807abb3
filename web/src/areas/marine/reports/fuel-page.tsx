import { fleetReports, pages } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { Fuel } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, byMonth, type Groupings } from '../../../shared/reports/breakdown-table';
import { UnpricedFuel } from '../../../shared/reports/cost-links';
import { vesselDayColumn } from '../../../shared/reports/day-column';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { measure, money, rate } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const burnt = measure('burnt', 'Burnt', 'L');
const co2 = measure('co2', 'CO₂', 't', { places: 2 });
const cost = money('cost', 'Cost', { from: 'sm' });
const perHour = rate('litresPerHour', 'Per running hour', 'L', { from: 'md' });
const received = measure('received', 'Received', 'L', { from: 'xl' });

const groupings: Groupings<typeof fleetReports.fuel> = {
  vessel: { behind: narrowing('vesselAssetId', 'log') },
  month: byMonth('log'),
  log: { behind: opening(pages.jobLog), first: vesselDayColumn, figures: [received, perHour, burnt, co2, cost] },
};

export function FuelPage(): ReactElement {
  const report = useList(fleetReports.fuel);

  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel, pickers.division]}
      method={
        "From submitted daily logs. CO₂ is by the IMO's factor for each grade, and cost by the moving average " +
        'price of the fuel aboard. Running hours are those working or in transit.'
      }
    >
      <Totals report={report} headline={burnt} figures={[co2, cost, perHour, received]}>
        <MonthChart report={report} title="Litres burnt in each month" parts={[burnt]} behind="log" />
      </Totals>
      <UnpricedFuel litres={report.query.data?.totals.unpriced} />
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [burnt], kind: 'share' }}
        figures={[received, perHour, burnt, co2, cost]}
        searchLabel="Search vessel"
        empty={
          <Empty icon={Fuel} title="No fuel has been logged yet">
            What a daily log says was burnt counts here once it is submitted.
          </Empty>
        }
      />
    </ReportPage>
  );
}
