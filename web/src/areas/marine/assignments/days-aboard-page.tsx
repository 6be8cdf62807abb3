import { assignments, type DaysAboard, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  DatesFilter,
  Empty,
  formatMonth,
  ListBar,
  NameAndCode,
  Page,
  useList,
} from '@fairlead/web-kit';
import { CalendarCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { VesselFilter } from '../../../shared/marine/pickers';

const columns: Column<DaysAboard>[] = [
  { header: 'Name', sort: 'name', cell: ({ crewName, crewCode }) => <NameAndCode name={crewName} code={crewCode} /> },
  { header: 'Month', cell: ({ month }) => formatMonth(month) },
  { header: 'Vessels', from: 'md', cell: ({ vessels }) => vessels.join(', ') },
  { header: 'Posts', from: 'lg', cell: ({ ranks }) => ranks.join(', ') },
  { header: 'Days', align: 'end', cell: ({ days }) => days },
];

/** For how many days is each to be paid? */
export function DaysAboardPage(): ReactElement {
  const list = useList(assignments.daysAboard);
  return (
    <Page title="Days aboard" summary="From signing on to signing off, for payroll. This month, unless you give dates.">
      <ListBar list={list} searchLabel="Search name or code">
        <DatesFilter list={list} />
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ crewId }) => pages.crewMember(crewId)}
        empty={
          <Empty icon={CalendarCheck} title="Nobody was aboard this month">
            Days count once someone is signed on, on the page of their trip.
          </Empty>
        }
      />
    </Page>
  );
}
