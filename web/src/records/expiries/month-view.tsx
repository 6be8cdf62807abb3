import { Badge, Box, Grid, HStack, Span, Stack, Text } from '@chakra-ui/react';
import { expiries, type ExpiryRow, MAX_PAGE_SIZE, pages } from '@fairlead/contracts';
import {
  Callout,
  formatCount,
  Glance,
  LinkButton,
  type List,
  Loaded,
  Panel,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { expiryColumns, urgencyOf } from './expiry-parts';
import { daysAround, formatDate, shiftMonth } from './months';

const PALETTES = { bad: 'red', waiting: 'orange', neutral: 'sea' };
const WEEK = 'repeat(7, minmax(0, 1fr))';

export function MonthView({ month, list }: { month: string; list: List<typeof expiries.list> }): ReactElement {
  const { search } = useLocation();
  const overdue = { ...list.filters, overdue: true };
  const hasOverdue = Boolean(useRead(expiries.list, { ...overdue, limit: 1 }).data?.total);
  const step = (by: number): string => `${pages.expiryCalendar}/${shiftMonth(month, by)}${search}`;

  return (
    <>
      {hasOverdue && (
        <Glance
          title="Overdue"
          list={expiries.list}
          filters={overdue}
          all={pages.expiryCalendar}
          columns={expiryColumns}
          rowLink={({ page }) => page}
          none=""
        />
      )}
      <Panel
        flush
        title={formatDate(month, { month: 'long', year: 'numeric' })}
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
        <Loaded query={list.query}>
          {({ items, total }) => (
            <>
              {total > items.length && (
                <Callout status="warning">
                  This shows the first {MAX_PAGE_SIZE} of {formatCount(total)}. Narrow the filters, or use the agenda.
                </Callout>
              )}
              <Days month={month} items={items} />
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}

/** A phone has no room for seven columns, so there only the days with something on them show, one under another. */
function Days({ month, items }: { month: string; items: ExpiryRow[] }): ReactElement {
  const today = useToday();
  const days = daysAround(month);
  // A window shows where it opens, where it closes, and at the start of each week between.
  const shownOn = (day: string, startsWeek: boolean): ExpiryRow[] =>
    items.filter(
      ({ opensOn, expiresOn }) =>
        day === expiresOn || day === opensOn || (startsWeek && opensOn !== null && opensOn < day && day < expiresOn),
    );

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
          const entries = shownOn(day, index % 7 === 0);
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
              {entries.map((expiry) => (
                <Chip key={expiry.id} expiry={expiry} day={day} />
              ))}
            </Stack>
          );
        })}
      </Grid>
      {items.length === 0 && (
        <Text hideFrom="md" p="4" color="fg.muted">
          Nothing runs out in this month.
        </Text>
      )}
    </>
  );
}

function prefixOf({ opensOn, expiresOn, daysLeft }: ExpiryRow, day: string): string {
  if (daysLeft < 0) return 'Overdue: ';
  if (opensOn === null) return '';
  if (day === expiresOn) return 'Closes: ';
  return day === opensOn ? 'Opens: ' : 'Open: ';
}

function Chip({ expiry, day }: { expiry: ExpiryRow; day: string }): ReactElement {
  return (
    <Badge asChild colorPalette={PALETTES[urgencyOf(expiry)]} minH="6" title={expiry.title}>
      <Link to={expiry.page}>
        <Span truncate>
          {prefixOf(expiry, day)}
          {expiry.title}
        </Span>
      </Link>
    </Badge>
  );
}
