import { Box, Flex, Grid, Span } from '@chakra-ui/react';
import { assets, type MaintenanceForecast, pages, pmSchedules } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  Empty,
  formatDate,
  formatQuantity,
  Loaded,
  NameAndCode,
  named,
  Page,
  Panel,
  Picker,
  Quantity,
  RowsTable,
  useRead,
} from '@fairlead/web-kit';
import { CalendarClock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { assetSource } from '../../../shared/assets/pickers';

type Months = MaintenanceForecast['months'];

/** On a phone the months scroll sideways, and would squeeze the name to a word a line. */
function RowName(names: { name: string; code: string }): ReactElement {
  return (
    <Span display="block" minW="36">
      <NameAndCode {...names} />
    </Span>
  );
}

function monthColumns(months: Months): Column<{ byMonth: (number | string)[] }>[] {
  return months.map(({ month }, at) => ({
    header: formatDate(month, { month: 'short' }),
    align: 'end',
    cell: ({ byMonth }) => Number(byMonth[at]) > 0 && formatQuantity(byMonth[at] ?? 0),
  }));
}

function WorkloadBars({ months }: { months: Months }): ReactElement {
  const most = Math.max(1, ...months.map(({ jobs }) => jobs));
  return (
    <Grid
      as="ol"
      templateColumns="repeat(12, minmax(0, 1fr))"
      gap={{ base: '0.5', md: '2' }}
      textAlign="center"
      fontSize={{ base: '2xs', md: 'xs' }}
    >
      {months.map(({ month, jobs, hours }) => (
        <li key={month}>
          <Flex direction="column" justify="end" h="28" gap="1">
            <Span fontWeight="semibold">{jobs}</Span>
            <Box bg="sea.solid" roundedTop="l1" minH="1px" style={{ height: `${(80 * jobs) / most}%` }} />
          </Flex>
          <Box mt="1">{formatDate(month, { month: 'short' })}</Box>
          <Box hideBelow="md" color="fg.muted">
            {formatQuantity(hours)} h
          </Box>
        </li>
      ))}
    </Grid>
  );
}

function Forecast({ months, work, parts, unforecast, partial }: MaintenanceForecast): ReactElement {
  const byMonth = monthColumns(months);
  return (
    <>
      {partial && <Callout status="warning">There is more than fits here. Choose one vessel or system.</Callout>}
      {unforecast > 0 && (
        <Callout status="info">
          {unforecast === 1 ? 'One schedule is' : `${unforecast} schedules are`} left out for want of a daily rate,
          which takes two readings of a meter that has run.
        </Callout>
      )}
      {work.length === 0 ? (
        <Panel>
          <Empty icon={CalendarClock} title="Nothing falls due in these twelve months" />
        </Panel>
      ) : (
        <>
          <Panel title="Jobs and estimated hours">
            <WorkloadBars months={months} />
          </Panel>
          <Panel flush title="Work">
            <RowsTable
              label="Work"
              rows={work}
              rowLink={({ id }) => pages.pmSchedule(id)}
              columns={[
                { header: 'Schedule', cell: ({ title, assetName }) => <RowName name={title} code={assetName} /> },
                ...byMonth,
              ]}
            />
          </Panel>
        </>
      )}
      {parts.length > 0 && (
        <Panel flush title="Parts">
          <RowsTable
            label="Parts"
            rows={parts.map((part) => ({ ...part, id: part.itemId }))}
            rowLink={({ id }) => pages.item(id)}
            columns={[
              { header: 'Item', cell: ({ itemName, itemCode }) => <RowName name={itemName} code={itemCode} /> },
              {
                header: 'In all',
                align: 'end',
                cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} />,
              },
              ...byMonth,
            ]}
          />
        </Panel>
      )}
    </>
  );
}

/** Which months are heavy, and what must be in the store by then? */
export function ForecastPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const withinId = search.get('withinId') ?? undefined;
  const chosen = useRead(assets.get, withinId ? { id: withinId } : undefined).currentData;
  const query = useRead(pmSchedules.forecast, { withinId });
  const filter = (
    <Picker
      clearable
      label="Filter by asset"
      placeholder="Any asset"
      source={assetSource}
      value={named(chosen?.id, chosen?.name)}
      onChange={(choice) => setSearch(choice ? { withinId: choice.id } : {})}
    />
  );
  return (
    <Page
      title="Twelve months ahead"
      summary="If each meter runs as it has lately, and each job is done on time."
      back={{ to: pages.pmSchedules, label: 'Schedules' }}
      actions={filter}
    >
      <Loaded query={query}>{(forecast) => <Forecast {...forecast} />}</Loaded>
    </Page>
  );
}
