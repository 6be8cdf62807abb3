import { Box, Grid, HStack, Span, Stack, Text } from '@chakra-ui/react';
import { MAX_PAGE_SIZE, type Page } from '@fairlead/contracts';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import type { QueryResult } from '../api/operations';
import { useToday } from '../api/profile';
import { formatDate, formatMonth } from '../display/dates';
import { Callout, Loaded } from '../feedback/states';
import { LinkButton } from '../layout/buttons';
import { Panel } from '../layout/panel';
import { formatCount } from '../lists/list-operation';
import { daysAround, shiftMonth } from './months';

const WEEK = 'repeat(7, minmax(0, 1fr))';

interface MonthPanelProps<Row> {
  month: string;
  /** The calendar's address, to which a month is added. */
  path: string;
  query: QueryResult<Page<Row>>;
  entriesOn: (rows: Row[], day: string, startsWeek: boolean) => ReactElement[];
  none: string;
}

export function MonthPanel<Row>(props: MonthPanelProps<Row>): ReactElement {
  const { month, path, query } = props;
  const { search } = useLocation();
  const step = (by: number): string => `${path}/${shiftMonth(month, by)}${search}`;

  return (
    <Panel
      flush
      title={formatMonth(month)}
      action={
        <HStack gap="0">
          <LinkButton to={step(-1)} aria-label="Previous month" size="xs" variant="ghost">
            <ChevronLeft />
          </LinkButton>
          <LinkButton to={step(1)} aria-label="Next month" size="xs" variant="ghost">
            <ChevronRight />
          </LinkButton>
        </HStack>
      }
    >
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            {total > items.length && (
              <Callout status="warning">
                This shows the first {MAX_PAGE_SIZE} of {formatCount(total)}. Narrow the filters, or use the list.
              </Callout>
            )}
            <MonthDays {...props} rows={items} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

/** A phone has no room for seven columns, so there only the days with something on them show, one under another. */
function MonthDays<Row>({ month, rows, entriesOn, none }: MonthPanelProps<Row> & { rows: Row[] }): ReactElement {
  const today = useToday();
  const days = daysAround(month);

  return (
    <>
      <Grid hideBelow="md" templateColumns={WEEK} bg="bg.subtle" color="fg.muted" fontSize="xs" aria-hidden>
        {days.slice(0, 7).map((day) => (
          <Box key={day} px="2" py="1.5">
            {formatDate(day, { weekday: 'short' })}
          </Box>
        ))}
      </Grid>
      <Grid as="ol" templateColumns={{ base: 'minmax(0, 1fr)', md: WEEK }} me="-1px">
        {days.map((day, index) => {
          const entries = entriesOn(rows, day, index % 7 === 0);
          return (
            <Stack
              as="li"
              key={day}
              gap="1"
              p="2"
              minH={{ md: '24' }}
              hideBelow={entries.length === 0 ? 'md' : undefined}
              borderTopWidth="1px"
              borderEndWidth="1px"
              borderColor="border.muted"
              bg={day === today ? 'sea.subtle' : day.startsWith(month) ? undefined : 'bg.subtle'}
            >
              <Span asChild fontSize="xs" color={day === today ? 'sea.fg' : 'fg.muted'}>
                <time dateTime={day}>
                  {formatDate(day, { day: 'numeric', month: 'short' })}
                  {day === today && ', today'}
                </time>
              </Span>
              {entries}
            </Stack>
          );
        })}
      </Grid>
      {rows.length === 0 && (
        <Text hideFrom="md" p="4" color="fg.muted">
          {none}
        </Text>
      )}
    </>
  );
}
