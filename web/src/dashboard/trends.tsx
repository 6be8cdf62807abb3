import { Grid } from '@chakra-ui/react';
import { financialReports, fleetReports, purchasingReports, type Report } from '@fairlead/contracts';
import {
  formatMoney,
  formatQuantity,
  Panel,
  RecordLink,
  useMay,
  useProfile,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { withFilters } from '../billing/paths';
import { addDays } from '../marine/days';
import { shiftMonth } from '../records/expiries/months';
import { type MonthBar, MonthBars } from './month-bars';
import { CardBody } from './recovering';

/** So a trend costs half a year's documents, however many years are stored. */
const MONTHS = 6;

interface TrendProps {
  title: string;
  operation: Report;
  field: string;
  /** The grouping that lists the documents behind a month's figure. */
  documents: string;
  show: (figure: string) => string;
}

function Trend({ title, operation, field, documents, show }: TrendProps): ReactElement {
  const today = useToday();
  const months = Array.from({ length: MONTHS }, (_, index) => shiftMonth(today.slice(0, 7), index + 1 - MONTHS));
  const daysOf = (first: string, last = first): Record<string, string> => ({
    from: `${first}-01`,
    to: addDays(`${shiftMonth(last, 1)}-01`, -1),
  });
  const whole = { by: 'month', sort: 'name', ...daysOf(months[0] ?? '', months.at(-1)) };
  const { page } = operation.report;

  function barsOf(answer: unknown): MonthBar[] {
    const { items } = answer as { items: Record<string, string>[] };
    return months.map((month) => {
      const figure = items.find(({ id }) => id === month)?.[field] ?? '0';
      const to = withFilters(page, { by: documents, ...daysOf(month) });
      return { month, figure: Number(figure), exact: show(figure), to };
    });
  }
  return (
    <Panel flush title={title} action={<RecordLink to={withFilters(page, whole)}>Report</RecordLink>}>
      <CardBody query={useRead(operation, whole)}>{(answer) => <MonthBars bars={barsOf(answer)} />}</CardBody>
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
        <Trend
          title={`Revenue, ${baseCurrency}`}
          operation={financialReports.revenue}
          field="revenue"
          documents="invoice"
          show={asMoney}
        />
      )}
      {may('purchase-order.read') && (
        <Trend
          title={`Spend, ${baseCurrency}`}
          operation={purchasingReports.spend}
          field="spend"
          documents="order"
          show={asMoney}
        />
      )}
      {may('job-log.read') && (
        <Trend
          title="Fuel burnt, litres"
          operation={fleetReports.fuel}
          field="burnt"
          documents="log"
          show={formatQuantity}
        />
      )}
    </Grid>
  );
}
