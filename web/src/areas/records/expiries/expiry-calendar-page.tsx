import { Button } from '@chakra-ui/react';
import { expiries, type ExpiryOverview, MAX_PAGE_SIZE, pages } from '@fairlead/contracts';
import {
  addDays,
  DataTable,
  daysAround,
  Empty,
  isMonth,
  LinkButton,
  ListBar,
  Moment,
  Page,
  SelectFilter,
  useList,
  useMay,
  useRead,
  useToday,
  type View,
  withFilters,
  wordOptions,
} from '@fairlead/web-kit';
import { CalendarCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useParams } from 'react-router';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { divisionKind } from '../../../shared/masters/master-kinds';
import { expiryColumns, SOON_DAYS } from '../../../shared/records/expiry-parts';
import { FeedDialog, RemindersDialog } from './calendar-dialogs';
import { MonthView } from './month-view';

const viewsOn = (today: string): View[] => [
  { label: 'All', filters: {} },
  { label: 'Overdue', filters: { overdue: 'true' } },
  { label: `Next ${SOON_DAYS} days`, filters: { overdue: 'false', to: addDays(today, SOON_DAYS) } },
  { label: 'To come', filters: { overdue: 'false' } },
];

/** What has run out, and what runs out next? With a month in the address it is a calendar, and else an agenda. */
export function ExpiryCalendarPage(): ReactElement {
  const { month } = useParams();
  const days = isMonth(month) ? daysAround(month) : undefined;
  const list = useList(expiries.list, days && { from: days[0], to: days.at(-1), limit: MAX_PAGE_SIZE });
  const overview = useRead(expiries.overview, {}, { pollingInterval: 60_000 }).data;
  const [dialog, setDialog] = useState<'reminders' | 'feed'>();
  const may = useMay();
  const today = useToday();
  const thisMonth = today.slice(0, 7);

  const otherView = withFilters(days ? pages.expiryCalendar : `${pages.expiryCalendar}/${thisMonth}`, {
    ...list.filters,
    overdue: undefined,
    to: undefined,
  });
  const owners = overview?.owners.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  const close = (): void => setDialog(undefined);

  return (
    <Page
      title="Expiry calendar"
      summary={overview && <ReminderState {...overview} />}
      actions={
        <>
          {may('reminder.manage') && (
            <Button variant="ghost" onClick={() => setDialog('reminders')}>
              Reminders
            </Button>
          )}
          <Button variant="ghost" onClick={() => setDialog('feed')}>
            Subscribe
          </Button>
          <LinkButton variant="outline" to={otherView}>
            {days ? 'Agenda view' : 'Month view'}
          </LinkButton>
        </>
      }
    >
      <ListBar list={list} views={days ? [] : viewsOn(today)} searchLabel="Search">
        <SelectFilter list={list} name="kind" noun="kind" options={wordOptions(overview?.kinds)} />
        <SelectFilter list={list} name="ownerId" noun="owner" options={owners} />
        {may('division.read') && <MasterFilter list={list} kind={divisionKind} />}
      </ListBar>
      {isMonth(month) ? (
        <MonthView month={month} list={list} />
      ) : (
        <DataTable
          list={list}
          columns={expiryColumns}
          rowLink={({ page }) => page}
          empty={
            <Empty icon={CalendarCheck} title="Nothing runs out">
              Give a document an expiry date, and it appears here.
            </Empty>
          }
        />
      )}
      {overview && dialog === 'reminders' && <RemindersDialog overview={overview} onClose={close} />}
      {overview && dialog === 'feed' && <FeedDialog overview={overview} onClose={close} />}
    </Page>
  );
}

function ReminderState({ reminderDays, remindersRanAt }: ExpiryOverview): ReactElement {
  const ahead = reminderDays.length > 0 ? `${reminderDays.join(', ')} days ahead and ` : '';
  return (
    <>
      Reminders go out {ahead}on the last day.{' '}
      {remindersRanAt ? (
        <>
          They last ran on <Moment at={remindersRanAt} />.
        </>
      ) : (
        'They have not run yet.'
      )}
    </>
  );
}
