import { Button, Flex, HStack, IconButton } from '@chakra-ui/react';
import { assignments, AssignmentStatus, MAX_PAGE_SIZE, pages, plainDate, vessels } from '@fairlead/contracts';
import {
  addDays,
  Callout,
  DataTable,
  DatesFilter,
  Empty,
  LinkButton,
  type List,
  ListBar,
  Loaded,
  Page,
  Panel,
  SelectFilter,
  useList,
  useRead,
  useReadAll,
  useToday,
  wordOptions,
} from '@fairlead/web-kit';
import { CalendarRange, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { vesselColumn, VesselFilter } from '../../../shared/marine/pickers';
import { Timeline, TimelineKey } from './timeline';
import { ASSIGNMENTS_PATH, PlanButton, tripColumns } from './trip-parts';

const DAYS_SHOWN = 126;
const DAYS_BEHIND = 14;
const STEP_DAYS = 56;

/** Filters that only the table can show. */
const TABLE_ONLY_FILTERS = ['sort', 'status', 'crewId', 'q', 'to', 'cursor'];

function NothingYet(): ReactElement {
  return (
    <Empty icon={CalendarRange} title="No trips yet" action={<PlanButton variant="outline" />}>
      Give each vessel her safe manning table, then plan who fills each post and when.
    </Empty>
  );
}

function Plan({ list }: { list: List }): ReactElement {
  const { vesselId } = list.filters;
  const today = useToday();
  const from = plainDate.safeParse(list.filters.from).data ?? addDays(today, -DAYS_BEHIND);
  const range = { from, to: addDays(from, DAYS_SHOWN - 1) };
  const fleet = useReadAll(vessels.list, { sort: 'name' });
  const trips = useRead(assignments.list, { ...range, vesselId, limit: MAX_PAGE_SIZE });
  const step = (label: string, days: number, icon: ReactElement): ReactElement => (
    <IconButton aria-label={label} variant="outline" onClick={() => list.set({ from: addDays(from, days) })}>
      {icon}
    </IconButton>
  );
  return (
    <>
      <Flex justify="space-between" gap="2" wrap="wrap" mb="-2">
        <HStack gap="1">
          {step('Earlier', -STEP_DAYS, <ChevronLeft />)}
          <Button variant="outline" onClick={() => list.set({ from: undefined })}>
            Today
          </Button>
          {step('Later', STEP_DAYS, <ChevronRight />)}
        </HStack>
        <VesselFilter list={list} />
      </Flex>
      {trips.data?.nextCursor && (
        <Callout status="warning">Only the first {MAX_PAGE_SIZE} trips are shown. Choose a vessel.</Callout>
      )}
      <Panel flush>
        <Loaded query={{ ...trips, currentData: trips.problem ? undefined : trips.data }}>
          {({ items }) => (
            <Loaded query={fleet}>
              {({ items: all }) => {
                const shown = all
                  .filter(({ id }) => !vesselId || id === vesselId)
                  .filter(
                    ({ id, active, posts }) =>
                      (active && posts.length > 0) || items.some((trip) => trip.vesselId === id),
                  );
                return shown.length > 0 ? <Timeline fleet={shown} trips={items} range={range} /> : <NothingYet />;
              }}
            </Loaded>
          )}
        </Loaded>
      </Panel>
      <TimelineKey />
    </>
  );
}

function Table({ list }: { list: List<typeof assignments.list> }): ReactElement {
  const { name, post, joins, leaves, documents, status } = tripColumns;
  return (
    <>
      <ListBar list={list} searchLabel="Search name">
        <DatesFilter list={list} />
        <SelectFilter list={list} name="status" noun="status" options={wordOptions(AssignmentStatus.options)} />
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={[name, vesselColumn, { ...post, from: 'lg' }, joins, leaves, documents, status]}
        rowLink={({ id }) => pages.assignment(id)}
        empty={<NothingYet />}
      />
    </>
  );
}

/** Who fills each post, and where is it open? */
export function AssignmentsPage(): ReactElement {
  const [search] = useSearchParams();
  const isTable = TABLE_ONLY_FILTERS.some((name) => search.has(name));
  const list = useList(assignments.list);
  const table = { ...list, set: (changes: List['filters']) => list.set({ sort: list.sort, ...changes }) };
  const actions = (
    <>
      <LinkButton variant="outline" to={isTable ? ASSIGNMENTS_PATH : `${ASSIGNMENTS_PATH}?sort=-startsOn`}>
        {isTable ? 'Show the timeline' : 'Show as a list'}
      </LinkButton>
      <PlanButton given={list.filters.vesselId ? { vesselId: list.filters.vesselId } : {}} />
    </>
  );
  return (
    <Page title="Assignments" actions={actions}>
      {isTable ? <Table list={table} /> : <Plan list={list} />}
    </Page>
  );
}
