import { Grid } from '@chakra-ui/react';
import {
  financialReports,
  fleetReports,
  purchasingReports,
  type Report,
  type Trend,
  trends,
} from '@fairlead/contracts';
import {
  daysOfMonth,
  formatMoney,
  formatQuantity,
  monthsBetween,
  Panel,
  RecordLink,
  shiftMonth,
  useMay,
  useProfile,
  useRead,
  useToday,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { type MonthBar, MonthBars } from './month-bars';
import { CardBody } from './use-auto-retry';

/** So a trend costs half a year's documents, however many years are stored. */
const MONTHS = 6;

interface TrendProps {
  title: string;
  trend: (typeof trends)[keyof typeof trends];
  report: Report;
  /** The grouping that lists the documents behind a month's figure. */
  documents: string;
  show: (figure: string) => string;
}

function TrendCard({ title, trend, report, documents, show }: TrendProps): ReactElement {
  const thisMonth = useToday().slice(0, 7);
  const firstMonth = shiftMonth(thisMonth, 1 - MONTHS);
  const months = monthsBetween(firstMonth, thisMonth);
  const days = { from: daysOfMonth(firstMonth).from, to: daysOfMonth(thisMonth).to };
  const { page } = report.report;
  const inReport = withFilters(page, { by: 'month', sort: 'name', ...days });

  function barsOf(answer: Trend): MonthBar[] {
    return months.map((month) => {
      const figure = answer.months.find((each) => each.month === month)?.figure ?? '0';
      const to = withFilters(page, { by: documents, ...daysOfMonth(month) });
      return { month, figure: Number(figure), exact: show(figure), to };
    });
  }
  return (
    <Panel flush title={title} action={<RecordLink to={inReport}>Report</RecordLink>}>
      <CardBody query={useRead(trend, days)}>{(answer) => <MonthBars bars={barsOf(answer)} />}</CardBody>
    </Panel>
  );
}

export function Trends(): ReactElement {
  const may = useMay();
  const { baseCurrency } = useProfile().company;
  const asMoney = (amount: string): string => formatMoney(amount, baseCurrency);
  return (
    <Grid templateColumns="repeat(auto-fit, minmax(min(18rem, 100%), 1fr))" gap="4" _empty={{ display: 'none' }}>
      {may('finance.read') && (
        <TrendCard
          title={`Revenue, ${baseCurrency}`}
          trend={trends.revenue}
          report={financialReports.revenue}
          documents="invoice"
          show={asMoney}
        />
      )}
      {may('purchase-order.read') && (
        <TrendCard
          title={`Spend, ${baseCurrency}`}
          trend={trends.spend}
          report={purchasingReports.spend}
          documents="order"
          show={asMoney}
        />
      )}
      {may('job-log.read') && (
        <TrendCard
          title="Fuel burnt, litres"
          trend={trends.fuel}
          report={fleetReports.fuel}
          documents="log"
          show={formatQuantity}
        />
      )}
    </Grid>
  );
}
