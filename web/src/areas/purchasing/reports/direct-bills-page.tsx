import { pages, purchasingReports } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, byMonth, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { count, dayColumn, money } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const cost = money('cost', 'Cost');
const bills = count('bills', 'Bills', { from: 'sm' });

const groupings: Groupings<typeof purchasingReports.directBills> = {
  vessel: { behind: narrowing('vesselAssetId', 'bill') },
  vendor: { behind: narrowing('vendorId', 'bill') },
  month: byMonth('bill'),
  bill: {
    behind: opening(pages.vendorBill),
    first: numberColumn('Bill', ({ vendorName }) => vendorName),
    details: [dayColumn('date', 'Date', 'sm')],
    figures: [cost],
  },
};

export function DirectBillsPage(): ReactElement {
  const report = useList(purchasingReports.directBills);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vessel, pickers.vendor, pickers.division]}
      method="Approved bills that name no order, before tax and less credit notes, at the rates booked."
    >
      <Totals report={report} headline={cost} figures={[bills]}>
        <MonthChart report={report} title="Direct bills in each month" parts={[cost]} behind="bill" />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [cost], kind: 'share' }}
        figures={[bills, cost]}
        searchLabel="Search bill or vendor"
        empty={
          <Empty icon={ReceiptText} title="No direct bills yet">
            A vendor's bill with no order counts here once it is approved.
          </Empty>
        }
      />
    </ReportPage>
  );
}
