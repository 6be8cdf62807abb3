import { Box, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import { dispatch, inWords, pages, Tap, type Vessel } from '@fairlead/contracts';
import { nextTap, TIME_OF_TAP } from '@fairlead/rules';
import {
  addDays,
  Callout,
  Panel,
  RecordLink,
  Status,
  UnsentMark,
  useCompanyClock,
  useRead,
  useToday,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { SignButton } from '../../../shared/proof/sign-button';
import { TodayRow } from '../../../shared/routing/today-rows';
import { useNow } from '../../../shared/use-now';
import { type Boat, type HarbourJob, isHarbourJob, routeOf, sizeOf, stateOfBoat } from './harbour-job';
import { TimesButton } from './times-form';

const LATER_SHOWN = 3;
const MISSED_AFTER_MS = 12 * 3_600_000;

interface Duty {
  job: HarbourJob;
  boat: Boat;
  tap?: Tap;
}

function JobInHand({ job, boat, tap }: Duty & { tap: Tap }): ReactElement {
  const clock = useCompanyClock();
  const { id, number, customerName, note, harbour: order } = job;
  const { assetId, times } = boat;
  const isRecalled = job.status === 'cancelled' || times.stoodDown;
  const facts = [sizeOf(order), order.boats > 1 && `${order.boats} boats`, customerName, number];

  return (
    <Stack gap="3" p="4">
      <Box overflowWrap="anywhere">
        <Heading as="h3" size="lg">
          <RecordLink quiet to={pages.job(id)}>
            {order.shipName}
          </RecordLink>
          <UnsentMark of={id} />
        </Heading>
        <Text fontWeight="medium">
          {clock.moment(order.startsAt)}, {routeOf(order)}
        </Text>
        <Text color="fg.muted">{facts.filter(Boolean).join(' · ')}</Text>
        <Text whiteSpace="pre-line">{note}</Text>
      </Box>
      <Grid as="dl" templateColumns="repeat(4, minmax(0, 1fr))" gap="2">
        {Tap.options.map((each) => {
          const at = times[TIME_OF_TAP[each]];
          return (
            <Box key={each} borderTopWidth="4px" borderColor={at ? 'sea.solid' : 'border'} pt="1">
              <Box as="dt" fontSize="xs" color="fg.muted">
                {inWords(each)}
              </Box>
              <dd>{at ? clock.timeOf(at) : '–'}</dd>
            </Box>
          );
        })}
      </Grid>
      {job.actions.includes('record-times') && (
        <VerbButton
          operation={dispatch.tap}
          record={{ id }}
          input={{ assetId, tap }}
          size="2xl"
          variant="solid"
          label={inWords(tap)}
          done={`${inWords(tap)} is recorded`}
        />
      )}
      {times.letGoAt && !times.stoodDown && <SignButton work={{ jobId: id }} size="lg" variant="outline" />}
      {isRecalled && <Callout status="warning">The office has called you off this job. Tap when you are back.</Callout>}
    </Stack>
  );
}

/** What is her next job, and what has she done of it? It shows only on a boat that has harbour work. */
export function NextJobPanel({ vessel }: { vessel: Vessel }): ReactNode {
  const clock = useCompanyClock();
  const today = useToday();
  const now = useNow();
  const [todays, tomorrows] = [useRead(dispatch.board, {}), useRead(dispatch.board, { date: addDays(today, 1) })];
  const jobs = [...(todays.data?.items ?? []), ...(tomorrows.data?.items ?? [])].filter(isHarbourJob);
  const duties = jobs
    .filter((job, at) => jobs.findIndex(({ id }) => id === job.id) === at)
    .flatMap((job): Duty | [] => {
      const boat = job.bookings.find(({ assetId }) => assetId === vessel.assetId);
      return boat ? { job, boat, tap: nextTap(boat.times, job.status === 'cancelled') } : [];
    });
  // An order that nobody ran or cancelled comes last, or her next tap would go to the wrong ship.
  const isMissed = ({ job }: Duty): boolean => now - Date.parse(job.harbour.startsAt) > MISSED_AFTER_MS;
  const ahead = duties.filter(({ tap }) => tap).sort((a, b) => Number(isMissed(a)) - Number(isMissed(b)));
  const next = ahead.find(({ boat }) => boat.times.underWayAt) ?? ahead[0];
  const done = duties.filter(({ boat }) => boat.times.backAt);
  if (!next && done.length === 0) return null;

  const row = ({ job, boat }: Duty): ReactElement => (
    <TodayRow
      key={job.id}
      id={job.id}
      title={job.harbour.shipName}
      detail={`${clock.moment(job.harbour.startsAt)}, ${routeOf(job.harbour)}`}
      status={<Status tone={boat.times.backAt ? 'good' : 'neutral'}>{stateOfBoat(boat)}</Status>}
      to={pages.job(job.id)}
    />
  );
  const later = ahead.filter((duty) => duty !== next);

  return (
    <Panel
      flush
      title={next ? 'Next job' : 'Harbour jobs'}
      action={next && <TimesButton key={next.job.id} {...next} label="Correct times" />}
    >
      {next?.tap && <JobInHand {...next} tap={next.tap} />}
      {later.slice(0, LATER_SHOWN).map(row)}
      {later.length > LATER_SHOWN && <TodayRow title={`${later.length - LATER_SHOWN} more to come`} to={pages.jobs} />}
      {done.toReversed().map(row)}
    </Panel>
  );
}
