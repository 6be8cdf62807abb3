import { type Drill, drillImport, drills, pages, vessels } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  ImportButton,
  LinkButton,
  ListBar,
  NameAndCode,
  NewButton,
  Page,
  useList,
  useMay,
  useRead,
  withFilters,
} from '@fairlead/web-kit';
import { Siren } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { VesselFilter } from '../../../../shared/marine/pickers';
import { placeColumn, SafetyStatus } from '../../../../shared/safety/safety-parts';
import { DrillsDuePanel } from './drills-due';

const columns: Column<Drill>[] = [
  { header: 'Drill', cell: ({ kindName, number }) => <NameAndCode name={kindName} code={number} /> },
  placeColumn,
  {
    header: 'Held',
    sort: 'at',
    cell: ({ heldOn, withdrawn }) => (withdrawn ? <SafetyStatus status="withdrawn" /> : <Day date={heldOn} />),
  },
  { header: 'Took part', align: 'end', from: 'sm', cell: ({ crewIds }) => crewIds.length },
];

/** Which drills are due, and which were held? */
export function DrillsPage(): ReactElement {
  const [list, may] = [useList(drills.list), useMay()];
  const fleet = useRead(vessels.list, { active: true, limit: 1 }).data;
  const vesselId = list.filters.vesselId ?? (fleet?.total === 1 ? fleet.items[0]?.id : undefined);
  const record = (variant?: 'outline'): ReactNode =>
    may('crew.read') && (
      <NewButton needs="safety.write" variant={variant} to={withFilters(pages.drill('new'), { vesselId })}>
        Record a drill
      </NewButton>
    );
  return (
    <Page
      title="Drills"
      summary={vesselId ? undefined : 'Choose a vessel to see what is due aboard her.'}
      actions={
        <>
          <LinkButton variant="ghost" to={pages.drillKind('')}>
            Kinds
          </LinkButton>
          {may('safety.write') && <ImportButton kind={drillImport} />}
          {record()}
        </>
      }
    >
      <ListBar list={list} searchLabel="Search kind or note">
        <VesselFilter list={list} />
      </ListBar>
      {vesselId && <DrillsDuePanel vessel={{ id: vesselId }} />}
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.drill(id)}
        empty={
          <Empty icon={Siren} title="No drills yet" action={record('outline')}>
            A drill counts for the vessel, and for each person who took part.
          </Empty>
        }
      />
    </Page>
  );
}
