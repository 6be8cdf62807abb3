import { crew, crewImport, type CrewMember, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  FormPage,
  ImportButton,
  ListBar,
  NameAndCode,
  NewButton,
  Page,
  SelectFilter,
  useList,
  type View,
} from '@fairlead/web-kit';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { CREW_PATH, useRuleOptions, VesselFilter } from '../../../shared/marine/pickers';
import { CrewForm } from './crew-form';
import { CrewLocation } from './crew-location';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Aboard', filters: { aboard: 'true' } },
  { label: 'Ashore', filters: { aboard: 'false', active: 'true' } },
  { label: 'Deactivated', filters: { active: 'false' } },
];

const columns: Column<CrewMember>[] = [
  { header: 'Name', sort: 'name', cell: ({ name, code }) => <NameAndCode name={name} code={code} /> },
  { header: 'Rank', from: 'sm', cell: ({ rankName }) => rankName },
  { header: 'Nationality', from: 'lg', cell: ({ nationality }) => nationality },
  { header: 'Where', cell: (person) => <CrewLocation person={person} /> },
];

/** Who is where? */
export function CrewPage(): ReactElement {
  const list = useList(crew.list);
  const actions = (
    <>
      <ImportButton kind={crewImport} />
      <NewButton needs="crew.write" to={pages.crewMember('new')}>
        New crew member
      </NewButton>
    </>
  );
  return (
    <Page title="Crew" actions={actions}>
      <ListBar list={list} views={views} searchLabel="Search name or code">
        <SelectFilter list={list} name="rankId" noun="rank" options={useRuleOptions('rank')} />
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.crewMember(id)}
        empty={
          <Empty icon={Users} title="No crew yet">
            Add or import your seafarers, then their certificates. The matrix shows what each still lacks.
          </Empty>
        }
      />
    </Page>
  );
}

export function NewCrewMemberPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <FormPage title="New crew member" back={{ to: CREW_PATH, label: 'Crew' }}>
      <CrewForm onDone={({ id }) => void navigate(pages.crewMember(id), { replace: true })} />
    </FormPage>
  );
}
