import { pages, purchasingReports } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { ShoppingCart } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, byMonth, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { count, dayColumn, money } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const spend = money('spend', 'Spend');
const received = money('received', 'Received', { from: 'md' });
const orders = count('orders', 'Orders', { from: 'sm' });

const groupings: Groupings<typeof purchasingReports.spend> = {
  vendor: { behind: narrowing('vendorId', 'order') },
  category: { behind: narrowing('category', 'order') },
  division: { behind: narrowing('divisionId', 'vendor') },
  month: byMonth('order'),
  order: {
    behind: opening(pages.purchaseOrder),
    first: numberColumn('Order', ({ vendorName }) => vendorName),
    details: [dayColumn('date', 'Date', 'sm')],
    figures: [received, spend],
  },
};

export function SpendPage(): ReactElement {
  const report = useList(purchasingReports.spend);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vendor, pickers.category, pickers.division]}
      method={
        'Approved orders by their date, before tax and with freight: what the journal holds of each, as billed or ' +
        "received, and what is still to come at the order's price. An order that         was closed short counts " +
        'for what arrived.'
      }
    >
      <Totals report={report} headline={spend} figures={[received, orders]}>
        <MonthChart report={report} title="Spend in each month" parts={[spend]} behind="order" />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [spend], kind: 'share' }}
        figures={[orders, received, spend]}
        searchLabel="Search order or vendor"
        empty={
          <Empty icon={ShoppingCart} title="No spend yet">
            An order counts from the moment that it is approved.
          </Empty>
        }
      />
    </ReportPage>
  );
}
