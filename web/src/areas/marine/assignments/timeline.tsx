import { Box, Flex, Grid, Heading, HStack, Span } from '@chakra-ui/react';
import { type AssignmentRow, inWords, pages, type Vessel } from '@fairlead/contracts';
import { type Days, daysFrom, formatDay, RecordLink, useToday } from '@fairlead/web-kit';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { MonthScale } from '../month-scale';
import { positionOnBar } from '../position-on-bar';

interface Lane {
  rankName: string;
  trips: AssignmentRow[];
}

const TRACKS = { base: '8rem minmax(0, 1fr)', md: '11rem minmax(0, 1fr)' };

/** A shorter bar is too narrow to press. Its trip is opened from the list. */
const FEWEST_DAYS_TO_PRESS = 5;

const BARS = {
  planned: { bg: 'sea.subtle', color: 'sea.fg', borderColor: 'sea.border', borderStyle: 'dashed' },
  'signed-on': { bg: 'sea.solid', color: 'sea.contrast', borderColor: 'sea.solid' },
  'signed-off': { bg: 'bg.muted', color: 'fg.muted', borderColor: 'border' },
};

/** A lane for each post of her manning table, and a further one for any trip that fits none. */
function lanesOf({ posts }: Vessel, trips: AssignmentRow[]): Lane[] {
  const lanes = posts.flatMap(({ rankName, count }) =>
    Array.from({ length: count }, (): Lane => ({ rankName, trips: [] })),
  );
  for (const trip of trips.toSorted((a, b) => a.startsOn.localeCompare(b.startsOn))) {
    const { rankName, startsOn } = trip;
    const free = lanes.find(
      (lane) => lane.rankName === rankName && lane.trips.every(({ endsOn }) => endsOn <= startsOn),
    );
    if (free) free.trips.push(trip);
    else
      lanes.splice(lanes.findLastIndex((lane) => lane.rankName === rankName) + 1 || lanes.length, 0, {
        rankName,
        trips: [trip],
      });
  }
  return lanes;
}

function Bar({ trip, range, today }: { trip: AssignmentRow; range: Days; today: string }): ReactElement {
  const { id, crewName, status, startsOn, endsOn, gapCount } = trip;
  const words = `${crewName}, ${formatDay(startsOn)} to ${formatDay(endsOn)}, ${inWords(status).toLowerCase()}`;
  const label = gapCount > 0 ? `${words}, with gaps in their documents` : words;
  const to = status === 'signed-on' && endsOn < today ? today : endsOn;
  const daysShown = daysFrom(startsOn > range.from ? startsOn : range.from, to < range.to ? to : range.to);
  const isLink = daysShown >= FEWEST_DAYS_TO_PRESS;
  return (
    <HStack
      asChild
      {...BARS[status === 'cancelled' ? 'signed-off' : status]}
      {...(gapCount > 0 && { borderColor: 'red.solid', borderStyle: 'solid' })}
      position="absolute"
      top="1"
      h={{ base: '11', md: '1.625rem' }}
      px={isLink ? '1.5' : '0'}
      gap="1"
      borderWidth="1px"
      rounded="l1"
      fontSize="xs"
      fontWeight="medium"
      overflow="hidden"
      style={positionOnBar(range, { from: startsOn, to })}
    >
      {isLink ? (
        <Link to={pages.assignment(id)} title={label} aria-label={label} data-to-scale>
          {gapCount > 0 && <TriangleAlert size={12} style={{ flexShrink: 0 }} />}
          <Span truncate>{crewName}</Span>
        </Link>
      ) : (
        <span role="img" title={label} aria-label={label} />
      )}
    </HStack>
  );
}

interface TimelineProps {
  fleet: Vessel[];
  trips: AssignmentRow[];
  range: Days;
}

export function Timeline({ fleet, trips, range }: TimelineProps): ReactElement {
  const today = useToday();
  const todayMark = range.from <= today && today <= range.to && (
    <Box
      position="absolute"
      h="full"
      borderStartWidth="1px"
      borderColor="orange.solid"
      style={{ left: positionOnBar(range, { from: today, to: today }).left }}
    />
  );
  return (
    <Box overflowX="auto" tabIndex={0} role="group" aria-label="Timeline">
      <Box minW="3xl" overflow="clip">
        <Grid templateColumns={TRACKS} pt="2" bg="bg.subtle">
          <span />
          <MonthScale range={range} />
        </Grid>
        {fleet.map((vessel) => (
          <Box as="section" key={vessel.id} borderTopWidth="1px" pb="2">
            <Heading as="h2" size="sm" position="sticky" left="0" w="fit-content" px="4" pt="2.5" pb="1">
              <RecordLink quiet to={pages.vessel(vessel.id)}>
                {vessel.name}
              </RecordLink>
            </Heading>
            {lanesOf(
              vessel,
              trips.filter(({ vesselId }) => vesselId === vessel.id),
            ).map((lane, at) => (
              <Grid key={at} templateColumns={TRACKS} h={{ base: '3.25rem', md: '2.125rem' }}>
                <Span position="sticky" left="0" zIndex="1" px="4" py="1.5" bg="bg.panel" color="fg.muted" truncate>
                  {lane.rankName}
                </Span>
                <Box position="relative" borderBottomWidth="1px" borderColor="border.muted">
                  {todayMark}
                  {lane.trips.map((trip) => (
                    <Bar key={trip.id} trip={trip} range={range} today={today} />
                  ))}
                </Box>
              </Grid>
            ))}
          </Box>
        ))}
      </Box>
    </Box>
  );
}

export function TimelineKey(): ReactElement {
  return (
    <Flex gap="4" wrap="wrap" fontSize="xs" fontWeight="normal" color="fg.muted">
      {Object.entries(BARS).map(([status, look]) => (
        <HStack key={status} gap="1.5">
          <Box {...look} w="5" h="3" borderWidth="1px" rounded="xs" /> {inWords(status)}
        </HStack>
      ))}
      <HStack gap="1.5">
        <TriangleAlert size={12} /> Gaps in documents
      </HStack>
    </Flex>
  );
}
