import { pages, purchasingReports } from '@fairlead/contracts';
import { Empty, Gauge, SelectFilter, useList } from '@fairlead/web-kit';
import { PackageCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { count, dayColumn, money } from '../../../shared/reports/figures';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const toArrive = money('openValue', 'To arrive');
const late = money('lateValue', 'Of it late', { alarming: true, from: 'md' });
const orders = count('orders', 'Orders', { from: 'sm' });
const lateOrders = count('lateOrders', 'Late orders', { alarming: true });
const daysLate = count('daysLate', 'Most days late', { from: 'lg' });

const TIMINGS = [
  { value: 'true', label: 'Late' },
  { value: 'false', label: 'Not late' },
];

const groupings: Groupings<typeof purchasingReports.openOrders> = {
  order: {
    behind: opening(pages.purchaseOrder),
    first: numberColumn('Order', ({ vendorName }) => vendorName),
    details: [
      dayColumn('date', 'Ordered', 'xl'),
      dayColumn('dueOn', 'Due', 'md'),
      {
        header: 'Received',
        sort: 'receivedShare',
        from: 'lg',
        cell: ({ receivedShare }) => <Gauge share={Number(receivedShare)} label={`${Number(receivedShare)}%`} />,
      },
    ],
    figures: [count('daysLate', 'Days late', { alarming: true }), late, toArrive],
  },
  vendor: { behind: narrowing('vendorId', 'order') },
  division: { behind: narrowing('divisionId', 'order') },
};

export function OpenOrdersPage(): ReactElement {
  const report = useList(purchasingReports.openOrders);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vendor, pickers.division]}
      filters={<SelectFilter list={report} name="late" noun="timing" options={TIMINGS} />}
      method="What is left to receive on approved orders, before tax and freight. A line is late from the day after it
        was expected."
    >
      <Totals report={report} headline={toArrive} figures={[late, orders, lateOrders, daysLate]} />
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [toArrive], kind: 'share' }}
        figures={[orders, lateOrders, daysLate, late, toArrive]}
        searchLabel="Search order or vendor"
        empty={
          <Empty icon={PackageCheck} title="Nothing is on order">
            An approved order stands here until all of it has arrived.
          </Empty>
        }
      />
    </ReportPage>
  );
}
