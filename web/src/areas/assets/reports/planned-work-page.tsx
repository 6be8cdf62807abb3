import { maintenanceReports } from '@fairlead/contracts';
import { Empty, type RowOf, Status, useList } from '@fairlead/web-kit';
import { CalendarCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, type Groupings } from '../../../shared/reports/breakdown-table';
import { count, rate, shades, signals } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';
import { workGroupings } from './work-groupings';

type Compliance = typeof maintenanceReports.compliance;

const compliance = rate('compliance', 'Done in time', '%');
const due = count('due', 'Fell due', { from: 'sm' });
const onTime = count('onTime', 'In time', { colour: shades.first, from: 'md' });
const late = count('late', 'Late', { colour: signals.warning, from: 'md' });
const skipped = count('skipped', 'Skipped', { colour: shades.third, from: 'md' });
const overdue = count('overdue', 'Still overdue', { colour: signals.bad, alarming: true, from: 'sm' });

function Outcome(order: RowOf<Compliance>): ReactElement {
  if (order.onTime > 0) return <Status tone="good">In time</Status>;
  if (order.late > 0) return <Status tone="waiting">Late</Status>;
  return order.skipped > 0 ? <Status tone="neutral">Skipped</Status> : <Status tone="bad">Still overdue</Status>;
}

const groupings: Groupings<Compliance> = {
  ...workGroupings,
  'work-order': {
    ...workGroupings['work-order'],
    details: [...workGroupings['work-order'].details, { header: 'Outcome', sort: 'compliance', cell: Outcome }],
    figures: [],
  },
};

export function PlannedWorkPage(): ReactElement {
  const report = useList(maintenanceReports.compliance);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel, pickers.division]}
      method="Preventive work and inspections that were done, skipped or are overdue. Work counts on the day that it was
        completed, or else on the day that it was planned for."
    >
      <Totals report={report} headline={compliance} figures={[onTime, late, skipped, overdue, due]}>
        <MonthChart
          report={report}
          title="Planned work in each month"
          parts={[onTime, late, skipped, overdue]}
          behind="work-order"
        />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Outcomes', parts: [onTime, late, skipped, overdue], kind: 'whole' }}
        figures={[due, onTime, late, skipped, overdue, compliance]}
        searchLabel="Search asset or work order"
        empty={
          <Empty icon={CalendarCheck} title="No planned work has fallen due yet">
            Give an asset a schedule, and its work orders are counted here.
          </Empty>
        }
      />
    </ReportPage>
  );
}
