import { Box, Flex, Grid, HStack, IconButton, Span } from '@chakra-ui/react';
import { inWords, jobs, type JobStatus, pages, plainDate, type TimelineBooking } from '@fairlead/contracts';
import {
  addDays,
  Callout,
  Empty,
  formatDate,
  formatDay,
  Loaded,
  Page,
  Panel,
  RecordLink,
  TabButton,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import { CalendarRange, Check, ChevronLeft, ChevronRight, Clock, PencilLine, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { type Pencil, usePencils } from '../../../shared/billing/pencils';
import { NewJobButton } from '../../../shared/jobs/job-parts';

const SPANS = { Day: 1, Week: 7, '4 weeks': 28 };
/** In percent of a lane. A narrower bar is too small to tap, so it is only a mark until fewer days are shown. */
const NARROWEST_LINK = 3.5;
const LOOKS: Record<JobStatus | 'pencilled-in', { palette: string; Icon: typeof Play }> = {
  'pencilled-in': { palette: 'gray', Icon: PencilLine },
  planned: { palette: 'orange', Icon: Clock },
  active: { palette: 'sea', Icon: Play },
  completed: { palette: 'green', Icon: Check },
  cancelled: { palette: 'gray', Icon: Check },
};

interface Window {
  dates: string[];
  /** The instants at which the company's first day begins and its last ends. */
  startsAt: string;
  endsAt: string;
}

/** A booking, or a quote's pencil. */
interface Stretch extends Pick<TimelineBooking, 'id' | 'assetId' | 'assetName' | 'startsAt' | 'endsAt'> {
  page: string;
  number: string;
  title: string;
  customerName: string;
  status: keyof typeof LOOKS;
}

/** Pencils come first, so that a booking is drawn over one. */
function stretchesOf(bookings: TimelineBooking[], pencils: Pencil[]): Stretch[] {
  const stretches = [
    ...pencils.map(({ quote, ...pencil }): Stretch => ({
      ...quote,
      ...pencil,
      page: pages.customerQuote(quote.id),
      status: 'pencilled-in',
    })),
    ...bookings.map((booking): Stretch => ({ ...booking, page: pages.job(booking.jobId), number: booking.jobNumber })),
  ];
  return stretches.sort((a, b) => a.assetName.localeCompare(b.assetName));
}

function Bar({ booking, shown }: { booking: Stretch; shown: Window }): ReactElement {
  const { page, number, title, customerName, status } = booking;
  const [start, end] = [Date.parse(shown.startsAt), Date.parse(shown.endsAt)];
  const shareAt = (at: string): number => 100 * Math.min(Math.max((Date.parse(at) - start) / (end - start), 0), 1);
  const [left, right] = [shareAt(booking.startsAt), shareAt(booking.endsAt)];
  const words = `${title}, for ${customerName}. ${number}, ${inWords(status).toLowerCase()}`;
  const { palette, Icon } = LOOKS[status];
  return (
    <HStack
      asChild
      position="absolute"
      insetY="1.5"
      minW="1"
      gap="1"
      overflow="hidden"
      rounded="l1"
      borderWidth="1px"
      borderStyle={status === 'pencilled-in' ? 'dashed' : undefined}
      colorPalette={palette}
      bg="colorPalette.muted"
      borderColor="colorPalette.emphasized"
      fontSize="xs"
      whiteSpace="nowrap"
      style={{ left: `${left}%`, width: `${right - left}%` }}
    >
      {right - left < NARROWEST_LINK ? (
        <span role="img" aria-label={words} title={words} data-to-scale />
      ) : (
        <Link to={page} title={words} data-to-scale>
          <Span ms="1.5">
            <Icon size={12} />
          </Span>
          <Span fontWeight="medium">{title}</Span>
          <span>{customerName}</span>
          <Span srOnly>{inWords(status)}</Span>
        </Link>
      )}
    </HStack>
  );
}

function Lanes({ bookings, shown }: { bookings: Stretch[]; shown: Window }): ReactElement {
  const today = useToday();
  const assets = new Map(bookings.map(({ assetId, assetName }) => [assetId, assetName]));
  const marks =
    shown.dates.length === 1
      ? Array.from({ length: 12 }, (_, at) => ({ label: `${String(at * 2).padStart(2, '0')}:00`, isToday: false }))
      : shown.dates.map((date) => ({
          label: formatDate(date, { weekday: shown.dates.length > 7 ? undefined : 'short', day: 'numeric' }),
          isToday: date === today,
        }));
  const ruled = { templateColumns: `repeat(${marks.length}, minmax(0, 1fr))`, flex: '1' };
  const nameLook = { w: { base: '32', md: '44' }, px: '4', flexShrink: '0' };

  return (
    <Box overflowX="auto" tabIndex={0} role="group" aria-label="Bookings">
      <Box minW="52rem">
        <Flex h="8" align="center" bg="bg.subtle" fontSize="xs" color="fg.muted">
          <Box {...nameLook} />
          <Grid {...ruled}>
            {marks.map(({ label, isToday }, at) => (
              <Span key={at} ps="1" {...(isToday && { color: 'sea.fg', fontWeight: 'bold' })}>
                {label}
              </Span>
            ))}
          </Grid>
        </Flex>
        {[...assets].map(([assetId, assetName]) => (
          <Flex key={assetId} h={{ base: '3.5625rem', md: '11' }} borderTopWidth="1px" borderColor="border.muted">
            <Box
              {...nameLook}
              position="sticky"
              left="0"
              zIndex="1"
              bg="bg.panel"
              alignContent="center"
              lineHeight="shorter"
              overflow="hidden"
            >
              <RecordLink quiet to={pages.asset(assetId)}>
                {assetName}
              </RecordLink>
            </Box>
            <Grid {...ruled} position="relative">
              {marks.map(({ isToday }, at) => (
                <Box
                  key={at}
                  borderStartWidth="1px"
                  borderColor="border.muted"
                  bg={isToday ? 'sea.subtle' : undefined}
                />
              ))}
              {bookings
                .filter((booking) => booking.assetId === assetId)
                .map((booking) => (
                  <Bar key={booking.id} booking={booking} shown={shown} />
                ))}
            </Grid>
          </Flex>
        ))}
      </Box>
    </Box>
  );
}

/** Which vessel is free when? */
export function TimelinePage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const today = useToday();
  const days = Object.values(SPANS).find((span) => String(span) === search.get('days')) ?? 28;
  const from = plainDate.safeParse(search.get('from')).data ?? addDays(today, -Math.floor(days / 4));
  const to = addDays(from, days - 1);
  const dates = Array.from({ length: days }, (_, at) => addDays(from, at));
  const query = useRead(jobs.timeline, { from, to });
  const { pencils, more } = usePencils({ from, to });
  const move = (by: number): void => setSearch({ days: String(days), from: addDays(from, by) });

  return (
    <Page title="Job timeline" back={{ to: pages.jobs, label: 'Jobs' }} actions={<NewJobButton />}>
      <Flex gap="2" justify="space-between" wrap="wrap" mb="-2">
        <HStack gap="1">
          <IconButton aria-label="Earlier" variant="outline" onClick={() => move(-days)}>
            <ChevronLeft />
          </IconButton>
          <IconButton aria-label="Later" variant="outline" onClick={() => move(days)}>
            <ChevronRight />
          </IconButton>
          <Span ms="2" fontWeight="medium">
            {days === 1 ? formatDay(from) : `${formatDay(from)} to ${formatDay(to)}`}
          </Span>
        </HStack>
        <HStack gap="0.5" role="group" aria-label="Span">
          {Object.entries(SPANS).map(([label, span]) => (
            <TabButton
              key={label}
              chosen={span === days}
              onClick={() => setSearch({ days: String(span), ...(search.has('from') && { from }) })}
            >
              {label}
            </TabButton>
          ))}
        </HStack>
      </Flex>
      {(more || query.currentData?.more) && (
        <Callout status="warning">More is booked than fits here. Choose fewer days.</Callout>
      )}
      <Panel flush>
        <Loaded query={query}>
          {({ items, startsAt, endsAt }) =>
            items.length + pencils.length > 0 ? (
              <Lanes bookings={stretchesOf(items, pencils)} shown={{ dates, startsAt, endsAt }} />
            ) : (
              <Empty icon={CalendarRange} title="Nothing is booked in these days" />
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
