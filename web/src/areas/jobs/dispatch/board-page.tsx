import { Box, Button, Flex, Grid, HStack, IconButton, Text } from '@chakra-ui/react';
import { dispatch, jobs, pages, plainDate } from '@fairlead/contracts';
import {
  addDays,
  Callout,
  DayInput,
  Empty,
  Failed,
  Loaded,
  LoadingRows,
  NoRows,
  Page,
  Panel,
  SheetButton,
  useMay,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import { ChevronLeft, ChevronRight, Plus, Ship } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import { boatsLacking, type HarbourJob, isHarbourJob } from './harbour-job';
import { Lanes } from './lanes';
import { OrderCard } from './order-cards';
import { OrderForm } from './order-form';
import { type Picked, relievedBy, useAssigning } from './use-assigning';

const QUARTER_MS = 15 * 60_000;
const BEST_FIRST = ['nearest', 'fit', 'unfit'];

/** What needs a boat comes first, and what has ended last. */
function urgencyOf(job: HarbourJob): number {
  if (boatsLacking(job) > 0) return 0;
  return job.status === 'planned' || job.status === 'active' ? 1 : 2;
}

function NewOrder({ dayStartsAt, onDone }: { dayStartsAt?: string; onDone: (id: string) => void }): ReactElement {
  const [startsAt] = useState(() => {
    const soonest = Math.ceil(Date.now() / QUARTER_MS) * QUARTER_MS;
    return new Date(Math.max(soonest, dayStartsAt ? Date.parse(dayStartsAt) + 32 * QUARTER_MS : 0)).toISOString();
  });
  return <OrderForm startsAt={startsAt} onDone={onDone} />;
}

function promptFor(picked: Picked): string {
  const { shipName } = picked.job.harbour;
  const relieved = picked.job.bookings.find(({ assetId }) => assetId === relievedBy(picked));
  return relieved ? `Who relieves ${relieved.assetName} on ${shipName}?` : `Which boat takes ${shipName}?`;
}

/** Which orders lack a boat, and who should take them? */
export function BoardPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const today = useToday();
  const date = plainDate.safeParse(search.get('date')).data ?? today;
  const goTo = (day: string): void => setSearch(day === today ? {} : { date: day }, { replace: true });
  const [choice, setChoice] = useState<{ id: string; replacesId?: string }>();
  const board = useRead(dispatch.board, { date });
  const orders = board.currentData?.items.filter(isHarbourJob) ?? [];
  const job = orders.find(({ id, actions }) => id === choice?.id && actions.includes('assign'));
  const picked = job && { job, replacesId: choice?.replacesId };
  const fleet = useRead(dispatch.boats, { date, jobId: job?.id });
  const booked = useRead(jobs.timeline, { from: date, to: date }).currentData?.items ?? [];
  const mayOrder = useMay()('job.dispatch');

  // From the keyboard, picking an order leads on to its best boat, and Escape leads back.
  const lanes = useRef<HTMLDivElement>(null);
  const awaitsFocus = useRef(false);
  useEffect(() => {
    if (!awaitsFocus.current || !picked || !fleet.currentData) return;
    awaitsFocus.current = false;
    const buttons = BEST_FIRST.map((rank) => lanes.current?.querySelector<HTMLElement>(`[data-assigns=${rank}]`));
    buttons.find(Boolean)?.focus();
  });
  function pick(id: string, replacesId: string | undefined, how: 'drag' | 'press'): void {
    awaitsFocus.current = how === 'press';
    setChoice({ id, replacesId });
  }
  function putDown(): void {
    document.getElementById(`pick-${choice?.id}`)?.focus();
    setChoice(undefined);
  }
  const { assign, dialog } = useAssigning((assigned) => {
    if (boatsLacking(assigned) > 0) pick(assigned.id, undefined, 'drag');
    else putDown();
  });
  // While the answer for another order is on its way, the lanes stay, without what was said for the last.
  const boats = fleet.currentData?.items ?? fleet.data?.items.map((boat) => ({ ...boat, fit: null }));

  const takeOrder = mayOrder && (
    <SheetButton label="New order" variant="solid" icon={<Plus />}>
      {(close) => (
        <NewOrder
          dayStartsAt={date > today ? board.currentData?.startsAt : undefined}
          onDone={(id) => {
            close();
            pick(id, undefined, 'press');
          }}
        />
      )}
    </SheetButton>
  );

  return (
    <Page title="Dispatch" back={{ to: pages.jobs, label: 'Jobs' }} actions={takeOrder}>
      <Flex gap="2" justify="space-between" align="center" wrap="wrap" mb="-2">
        <HStack gap="1">
          <IconButton aria-label="The day before" variant="outline" onClick={() => goTo(addDays(date, -1))}>
            <ChevronLeft />
          </IconButton>
          <DayInput label="Day" value={date} onChange={goTo} />
          <IconButton aria-label="The day after" variant="outline" onClick={() => goTo(addDays(date, 1))}>
            <ChevronRight />
          </IconButton>
        </HStack>
        <HStack minH="10" w={{ mdDown: 'full' }} justify="space-between">
          <Text role="status" color={picked ? 'fg' : 'fg.muted'} fontWeight={picked && 'medium'}>
            {picked ? promptFor(picked) : 'Drag an order to a boat, or press Assign.'}
          </Text>
          {picked && (
            <Button size="xs" variant="ghost" onClick={putDown}>
              Not now
            </Button>
          )}
        </HStack>
      </Flex>
      {board.currentData?.more && <Callout status="warning">This day has more orders than fit here. See Jobs.</Callout>}
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', lg: '18rem minmax(0, 1fr)' }}
        gap="4"
        alignItems="start"
        onKeyDown={({ key }) => key === 'Escape' && putDown()}
      >
        <Panel flush title="Orders">
          <Loaded query={board}>
            {() =>
              orders.length === 0 ? (
                <NoRows>No orders for this day.</NoRows>
              ) : (
                <Box as="ul" maxH={{ lg: '70dvh' }} overflowY="auto">
                  {orders
                    .toSorted((a, b) => urgencyOf(a) - urgencyOf(b))
                    .map((each) => (
                      <OrderCard
                        key={each.id}
                        job={each}
                        date={date}
                        isPicked={each === job}
                        onPick={(how) => pick(each.id, undefined, how)}
                      />
                    ))}
                </Box>
              )
            }
          </Loaded>
        </Panel>
        <Box ref={lanes} minW="0">
          <Panel flush>
            {fleet.problem && <Failed problem={fleet.problem} retry={fleet.retry} />}
            {!fleet.problem && !(boats && board.currentData) && <LoadingRows />}
            {boats?.length === 0 && <Empty icon={Ship} title="No boat is in service" />}
            {!fleet.problem && boats && boats.length > 0 && board.currentData && (
              <Lanes
                key={date}
                day={board.currentData}
                boats={boats}
                orders={orders}
                otherBookings={booked.filter(({ times }) => !times)}
                picked={picked}
                onPick={(next, how) => pick(next.job.id, next.replacesId, how)}
                onAssign={(boat) => picked && void assign({ ...picked, boat })}
              />
            )}
          </Panel>
        </Box>
      </Grid>
      {dialog}
    </Page>
  );
}
