import { pages, purchasingReports } from '@fairlead/contracts';
import { Empty, formatQuantity, NoWrap, useList } from '@fairlead/web-kit';
import { Timer } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, byMonth, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { count, rate } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const average = rate('averageHours', 'Average wait', 'h');
const median = rate('medianHours', 'Median', 'h', { from: 'md' });
const longest = rate('longestHours', 'Longest', 'h', { from: 'md' });
const decisions = count('decisions', 'Decisions', { from: 'sm' });
const rejections = count('rejections', 'Rejections', { from: 'lg' });

const groupings: Groupings<typeof purchasingReports.approvalTimes> = {
  approver: { behind: narrowing('approverId', 'order') },
  division: { behind: narrowing('divisionId', 'approver') },
  month: byMonth('order'),
  order: {
    behind: opening(pages.purchaseOrder),
    first: numberColumn('Order', ({ approvers }) => approvers),
    details: [
      {
        header: 'Waited in all',
        sort: 'totalHours',
        align: 'end',
        from: 'sm',
        cell: ({ totalHours }) => <NoWrap>{formatQuantity(totalHours ?? 0)} h</NoWrap>,
      },
    ],
    figures: [decisions, rejections, average],
  },
};

export function ApprovalTimesPage(): ReactElement {
  const report = useList(purchasingReports.approvalTimes);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.division]}
      method="A level waits from the order's submission, or from the signature before it, in clock hours. It counts on
        the day of its decision. Only an order's latest round of approval is measured."
    >
      <Totals report={report} headline={average} figures={[median, longest, decisions, rejections]}>
        <MonthChart report={report} title="Average wait in each month" parts={[average]} behind="order" />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Wait', parts: [average] }}
        figures={[decisions, rejections, median, longest, average]}
        searchLabel="Search approver or order"
        empty={
          <Empty icon={Timer} title="No decisions yet">
            Each approval or rejection of an order is measured here.
          </Empty>
        }
      />
    </ReportPage>
  );
}
