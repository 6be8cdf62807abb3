import { pages, projectReports } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { Construction } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { dayColumn, money, shades } from '../../../shared/reports/figures';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const budget = money('budget', 'Budget');
const variations = money('variations', 'Of it variations', { from: 'xl' });
const actual = money('actual', 'Actual', { colour: shades.first, from: 'md' });
const committed = money('committed', 'Committed', { colour: shades.second, from: 'md' });
const remaining = money('remaining', 'Remaining');

const groupings: Groupings<typeof projectReports.budgets> = {
  project: {
    behind: opening(pages.project),
    first: numberColumn('Project', ({ title }) => title),
    details: [dayColumn('startsOn', 'Starts', 'lg')],
  },
  vessel: { behind: narrowing('vesselAssetId', 'project') },
};

export function ProjectBudgetsPage(): ReactElement {
  const report = useList(projectReports.budgets);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel, pickers.division]}
      method="The whole of each project that starts in the period, before tax. Actual is what the journal holds of its work
        orders, orders and bills. Committed is what its approved orders have yet to cost."
    >
      <Totals report={report} headline={budget} figures={[actual, committed, remaining]} />
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Spent', parts: [actual, committed], kind: 'share' }}
        figures={[budget, variations, actual, committed, remaining]}
        searchLabel="Search project or vessel"
        empty={
          <Empty icon={Construction} title="No projects">
            A docking or another project stands here from the day that it is planned.
          </Empty>
        }
      />
    </ReportPage>
  );
}
