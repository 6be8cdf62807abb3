import { Box, Flex, Span } from '@chakra-ui/react';
import { type DispatchBoat, pages, type TimelineBooking } from '@fairlead/contracts';
import { useCompanyClock } from '@fairlead/web-kit';
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { useNow } from '../../../shared/use-now';
import { Link } from 'react-router';
import { type Boat, boatsOnDuty, type HarbourJob, routeOf, stateOfBoat } from './harbour-job';
import { LANE_HEAD, LaneHead } from './lane-head';
import type { Picked } from './use-assigning';

const HOUR_MS = 3_600_000;
const HOUR_PX = 72;

interface LanesProps {
  /** The instants at which the company's day begins and ends. */
  day: { startsAt: string; endsAt: string };
  boats: DispatchBoat[];
  orders: HarbourJob[];
  /** Those of charters and other jobs. */
  otherBookings: TimelineBooking[];
  picked?: Picked;
  onPick: (picked: Picked, how: 'drag' | 'press') => void;
  onAssign: (boat: DispatchBoat) => void;
}

const barLook = {
  ...{ position: 'absolute', insetY: '3', minW: '6', px: '1.5', overflow: 'clip', rounded: 'l1', borderWidth: '1px' },
  ...{ direction: 'column', justify: 'center', textAlign: 'start', fontSize: 'xs', whiteSpace: 'nowrap' },
  ...{ bg: 'colorPalette.muted', borderColor: 'colorPalette.emphasized' },
} as const;

/** A boat that is out keeps her bar growing, however long she overruns. */
function spanOf({ startsAt, endsAt, times }: Boat, now: number): [number, number] {
  if (!times.underWayAt) return [Date.parse(startsAt), Date.parse(endsAt)];
  return [Date.parse(times.underWayAt), times.backAt ? Date.parse(times.backAt) : Math.max(Date.parse(endsAt), now)];
}

function moveBetweenBoats(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-assigns]')];
  const at = buttons.indexOf(event.target as HTMLElement);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (at < 0 || !step) return;
  event.preventDefault();
  buttons.at((at + step) % buttons.length)?.focus();
}

export function Lanes({ day, boats, orders, otherBookings, picked, onPick, onAssign }: LanesProps): ReactElement {
  const clock = useCompanyClock();
  const now = useNow();
  const scroller = useRef<HTMLDivElement>(null);
  const [overId, setOverId] = useState<string>();
  const [start, end] = [Date.parse(day.startsAt), Date.parse(day.endsAt)];
  const xOf = (at: number): number => ((Math.min(Math.max(at, start), end) - start) / HOUR_MS) * HOUR_PX;
  const placed = ([from, to]: [number, number]): object => ({ left: xOf(from), width: xOf(to) - xOf(from) });
  const hours = Array.from({ length: Math.ceil((end - start) / HOUR_MS) }, (_, at) => start + at * HOUR_MS);
  const wanted = picked && Date.parse(picked.job.harbour.startsAt);
  const [opensAt] = useState(() => xOf(start <= now && now < end ? now - 2 * HOUR_MS : start + 6 * HOUR_MS));
  useEffect(() => {
    scroller.current?.scrollTo({ left: opensAt });
  }, [opensAt]);
  // A bar that is being moved is in view already, and must stay under the pointer.
  const wantedAt = wanted && !picked.replacesId ? xOf(wanted) : undefined;
  useEffect(() => {
    if (wantedAt !== undefined) scroller.current?.scrollTo({ left: wantedAt - HOUR_PX / 2 });
  }, [wantedAt]);

  function bar(job: HarbourJob, boat: Boat): ReactElement {
    const { id, number, harbour: order } = job;
    const { underWayAt, backAt, stoodDown } = boat.times;
    const words = `${order.shipName}, ${routeOf(order)}. ${number}, ${stateOfBoat(boat).toLowerCase()}`;
    const pick = (how: 'drag' | 'press'): void => onPick({ job, replacesId: boat.assetId }, how);
    const content = (
      <>
        <Span fontWeight="medium" maxW="full" truncate>
          {order.shipName}
        </Span>
        <Span maxW="full" truncate>
          {stateOfBoat(boat)}
        </Span>
      </>
    );
    const palette = stoodDown ? 'gray' : backAt ? 'green' : underWayAt ? 'sea' : 'orange';
    return (
      <Flex
        key={id}
        asChild
        {...barLook}
        colorPalette={palette}
        style={placed(spanOf(boat, now))}
        title={words}
        data-to-scale
      >
        {job.actions.includes('assign') && !backAt && !stoodDown ? (
          <button
            type="button"
            draggable
            onClick={() => pick('press')}
            onDragStart={({ dataTransfer }) => {
              dataTransfer.setData('text/plain', number);
              pick('drag');
            }}
          >
            <Span srOnly>{`Swap ${boat.assetName} on`}</Span>
            {content}
          </button>
        ) : (
          <Link to={pages.job(id)}>{content}</Link>
        )}
      </Flex>
    );
  }

  function lane(boat: DispatchBoat): ReactElement {
    const { id, assetId, name } = boat;
    const isOnIt = Boolean(picked && boatsOnDuty(picked.job).some((each) => each.assetId === assetId));
    const takesIt = picked !== undefined && !isOnIt;
    return (
      <Flex
        key={id}
        role="group"
        aria-label={name}
        h={{ base: '28', md: '5.25rem' }}
        borderTopWidth="1px"
        borderColor="border.muted"
        bg={takesIt && overId === id ? 'sea.subtle' : 'bg.panel'}
        onDragOver={(event) => {
          if (takesIt) event.preventDefault();
          setOverId(id);
        }}
        onDragLeave={() => setOverId(undefined)}
        onDrop={(event) => {
          event.preventDefault();
          setOverId(undefined);
          if (takesIt) onAssign(boat);
        }}
      >
        <LaneHead boat={boat} isOnIt={isOnIt} onAssign={takesIt ? () => onAssign(boat) : undefined} />
        <Box position="relative" flexShrink="0" style={{ width: xOf(end) }}>
          {hours.map((at) => (
            <Box
              key={at}
              position="absolute"
              insetY="0"
              borderStartWidth="1px"
              borderColor="border.muted"
              style={{ left: xOf(at) }}
            />
          ))}
          {wanted && (
            <Box
              position="absolute"
              insetY="0"
              bg="sea.subtle"
              style={placed([wanted, wanted + picked.job.harbour.minutes * 60_000])}
            />
          )}
          {otherBookings
            .filter((booking) => booking.assetId === assetId)
            .map(({ id: key, jobId, title, startsAt, endsAt }) => (
              <Flex
                key={key}
                asChild
                {...barLook}
                colorPalette="gray"
                style={placed([Date.parse(startsAt), Date.parse(endsAt)])}
              >
                <Link to={pages.job(jobId)} data-to-scale>
                  <Span position="sticky" left={LANE_HEAD.w} ps="1.5" w="fit-content">
                    {title}
                  </Span>
                </Link>
              </Flex>
            ))}
          {orders.flatMap((job) =>
            job.bookings
              .filter((each) => each.assetId === assetId && (each.times.underWayAt ?? !each.released))
              .map((each) => bar(job, each)),
          )}
          {start <= now && now < end && (
            <Box
              position="absolute"
              insetY="0"
              w="0.5"
              bg="red.solid"
              pointerEvents="none"
              style={{ left: xOf(now) }}
            />
          )}
        </Box>
      </Flex>
    );
  }

  return (
    <Box ref={scroller} overflowX="auto" tabIndex={0} role="group" aria-label="Lanes" onKeyDown={moveBetweenBoats}>
      <Box w="max-content">
        <Flex h="8" align="center" bg="bg.subtle" fontSize="xs" color="fg.muted">
          <Box {...LANE_HEAD} h="full" bg="inherit" />
          {hours.map((at) => (
            <Span key={at} ps="1" style={{ width: HOUR_PX }}>
              {clock.timeOf(at)}
            </Span>
          ))}
        </Flex>
        {boats.map(lane)}
      </Box>
    </Box>
  );
}
