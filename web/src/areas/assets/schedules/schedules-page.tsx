import { pages, pmScheduleImport, pmSchedulePartImport, pmSchedules } from '@fairlead/contracts';
import {
  DataTable,
  Empty,
  ImportButton,
  LinkButton,
  ListBar,
  NewButton,
  Page,
  useList,
  type View,
} from '@fairlead/web-kit';
import { CalendarClock } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetFilter } from '../../../shared/assets/asset-parts';
import { scheduleColumn } from '../../../shared/assets/schedule-columns';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Due', filters: { due: 'true' } },
  { label: 'Ended', filters: { active: 'false' } },
];

/** What falls due next? */
export function SchedulesPage(): ReactElement {
  const list = useList(pmSchedules.list);

  const adding = (
    <NewButton needs="pm-schedule.write" to={`${pages.pmSchedules}/new`}>
      New schedule
    </NewButton>
  );
  const actions = (
    <>
      <LinkButton variant="outline" to={`${pages.pmSchedules}/forecast`}>
        Twelve months ahead
      </LinkButton>
      <ImportButton kind={pmSchedulePartImport} label="Import parts" />
      <ImportButton kind={pmScheduleImport} />
      {adding}
    </>
  );

  return (
    <Page title="Maintenance schedules" actions={actions}>
      <ListBar list={list} views={views} searchLabel="Search title or asset">
        <AssetFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(scheduleColumn)}
        rowLink={({ id }) => pages.pmSchedule(id)}
        empty={
          <Empty icon={CalendarClock} title="No schedules yet" action={adding}>
            A schedule raises a work order every so many months or running hours, whichever comes first.
          </Empty>
        }
      />
    </Page>
  );
}
