import { Text } from '@chakra-ui/react';
import { cashForecast, type ForecastWeek, type Output } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  Day,
  Facts,
  formatDay,
  Gauge,
  Loaded,
  Money,
  NameAndCode,
  numbered,
  Page,
  Panel,
  RowsTable,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Remaining } from '../../../shared/billing/order-budget';
import { paths } from '../../../shared/billing/paths';

const flow = (
  header: string,
  field: 'receivables' | 'work' | 'payables' | 'orders',
  from: 'sm' | 'md',
): Column<ForecastWeek> => ({
  header,
  from,
  align: 'end',
  cell: (week) => Number(week[field]) !== 0 && <Money amount={week[field]} />,
});

function columnsUpTo(highest: number): Column<ForecastWeek>[] {
  return [
    { header: 'Week from', cell: ({ from }) => <Day date={from} /> },
    flow('Invoices', 'receivables', 'sm'),
    flow('Work to invoice', 'work', 'md'),
    flow('Bills', 'payables', 'sm'),
    flow('Orders', 'orders', 'md'),
    { header: 'Cash at its end', align: 'end', cell: ({ closing }) => <Remaining amount={closing} /> },
    {
      header: 'Level',
      cell: ({ closing }) => (
        <Gauge
          share={(100 * Math.abs(Number(closing))) / highest}
          palette={Number(closing) < 0 ? 'red' : undefined}
          label={Number(closing) < 0 ? 'Short' : ''}
        />
      ),
    },
  ];
}

function Forecast({ opening, weeks, leftOut }: Output<typeof cashForecast.get>): ReactElement {
  const [lowest] = weeks.toSorted((a, b) => Number(a.closing) - Number(b.closing));
  return (
    <>
      <Panel>
        <Facts
          facts={{
            'Cash today': <Money amount={opening} />,
            'Lowest week': lowest && (
              <NameAndCode name={<Remaining amount={lowest.closing} />} code={formatDay(lowest.to)} />
            ),
            'After 13 weeks': <Remaining amount={weeks.at(-1)?.closing ?? opening} />,
          }}
        />
      </Panel>
      {leftOut.length > 0 && (
        <Callout status="warning" title="Left out">
          {leftOut.join(' ')}
        </Callout>
      )}
      <Panel flush>
        <RowsTable
          label="Weeks"
          rows={numbered(weeks)}
          columns={columnsUpTo(Math.max(1, ...weeks.map(({ closing }) => Math.abs(Number(closing)))))}
        />
      </Panel>
      <Text color="fg.muted" fontSize="xs" maxW="3xl">
        Everything is taken to be paid on its due date, and what is overdue in the first week. Booked work is priced at
        its day rate or hire rate, and invoiced at the end of each month. Wages, loans and tax payments are not in it.
      </Text>
    </>
  );
}

/** Will there be enough in the bank? */
export function ForecastPage(): ReactElement {
  return (
    <Page
      title="Cash forecast"
      summary="Will there be enough in the next 13 weeks?"
      back={{ to: paths.bankAccounts, label: 'Bank' }}
    >
      <Loaded query={useRead(cashForecast.get, {})}>{(forecast) => <Forecast {...forecast} />}</Loaded>
    </Page>
  );
}
