import { pages, purchasingReports } from '@fairlead/contracts';
import { Empty, useList } from '@fairlead/web-kit';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { BreakdownTable, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { count, dayColumn, money, shades } from '../../../shared/reports/figures';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const value = money('value', 'Not billed');
const goods = money('goods', 'Goods', { colour: shades.first, from: 'md' });
const services = money('services', 'Services', { colour: shades.second, from: 'md' });
const orders = count('orders', 'Orders', { from: 'sm' });
const waitingSince = dayColumn('receivedOn', 'Waiting since', 'sm');

const groupings: Groupings<typeof purchasingReports.receivedNotBilled> = {
  vendor: { behind: narrowing('vendorId', 'order'), details: [waitingSince] },
  order: {
    behind: opening(pages.purchaseOrder),
    first: numberColumn('Order', ({ vendorName }) => vendorName),
    details: [waitingSince],
    figures: [goods, services, value],
  },
};

export function NotBilledPage(): ReactElement {
  const report = useList(purchasingReports.receivedNotBilled);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vendor, pickers.division]}
      method={
        "The balances of the journal's two accounts, for goods and for services. Bills are set against the oldest " +
        'receipts first. A negative figure is billed and has not arrived, or has gone back.'
      }
    >
      <Totals report={report} headline={value} figures={[goods, services, orders]} parts={[goods, services]} />
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [goods, services], kind: 'share' }}
        figures={[orders, goods, services, value]}
        searchLabel="Search order or vendor"
        empty={<Empty icon={CircleCheck} title="All that has arrived is billed" />}
      />
    </ReportPage>
  );
}
