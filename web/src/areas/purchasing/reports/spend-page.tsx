import { pages, purchasingReports } from '@fairlead/contracts';
import { type Column, Empty, Muted, RecordLink, type RowOf, useList, useMay, withFilters } from '@fairlead/web-kit';
import { ShoppingCart } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths } from '../../../shared/billing/paths';
import { BreakdownTable, byMonth, type Groupings, numberColumn } from '../../../shared/reports/breakdown-table';
import { narrowing, opening } from '../../../shared/reports/drill-down';
import { count, dayColumn, figureColumn, FigureValue, money, shades } from '../../../shared/reports/figures';
import { MonthChart } from '../../../shared/reports/month-chart';
import { pickers } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { Totals } from '../../../shared/reports/totals';

const spend = money('spend', 'Spend');
const booked = money('booked', 'Booked', { colour: shades.first, from: 'sm' });
const toCome = money('toCome', 'Still to come', { colour: shades.second, from: 'md' });
const received = money('received', 'Received', { from: 'xl' });
const orders = count('orders', 'Orders', { from: 'lg' });

type Row = RowOf<typeof purchasingReports.spend>;

function JournalLink({ order }: { order: Row }): ReactElement {
  const figure = <FigureValue figure={booked} of={order} />;
  const lines = withFilters(paths.journal, { purchaseOrderId: order.id, spendOnly: 'true' });
  return useMay()('finance.read') ? <RecordLink to={lines}>{figure}</RecordLink> : figure;
}

const bookedOnOrder: Column<Row> = {
  ...figureColumn(booked),
  from: undefined,
  cell: (order) => (Number(order.booked) === 0 ? <Muted>–</Muted> : <JournalLink order={order} />),
};

const groupings: Groupings<typeof purchasingReports.spend> = {
  vendor: { behind: narrowing('vendorId', 'order') },
  category: { behind: narrowing('category', 'order') },
  division: { behind: narrowing('divisionId', 'vendor') },
  month: byMonth('order'),
  order: {
    behind: opening(pages.purchaseOrder),
    first: numberColumn('Order', ({ vendorName }) => vendorName),
    details: [dayColumn('date', 'Date', 'md'), bookedOnOrder],
    figures: [toCome, received, spend],
  },
};

export function SpendPage(): ReactElement {
  const report = useList(purchasingReports.spend);
  return (
    <ReportPage
      report={report}
      pickers={[pickers.vendor, pickers.category, pickers.division]}
      method="Approved orders by their date, before tax and with freight. Booked is the sum of their lines in the journal, as
        billed or else as received, and an order's figure opens those lines. What is still to come is at the order's price.
        Spend is the two together."
    >
      <Totals report={report} headline={spend} figures={[booked, toCome, received, orders]}>
        <MonthChart report={report} title="Spend in each month" parts={[booked, toCome]} behind="order" />
      </Totals>
      <BreakdownTable
        report={report}
        groupings={groupings}
        bars={{ header: 'Share', parts: [booked, toCome], kind: 'share' }}
        figures={[orders, booked, toCome, received, spend]}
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
