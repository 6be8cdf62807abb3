import { assignments, crew, crewDocuments, type CrewMember, pages } from '@fairlead/contracts';
import {
  Day,
  Facts,
  FileButton,
  LinkButton,
  ListPreview,
  Loaded,
  Muted,
  Page,
  Panel,
  SheetButton,
  useMay,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { CREW_PATH, vesselColumn } from '../../../shared/marine/pickers';
import { RecordHistory } from '../../../shared/records/record-history';
import { ASSIGNMENTS_PATH, PlanButton, tripColumns } from '../assignments/trip-parts';
import { documentColumns, DOCUMENTS_PATH } from '../documents/document-columns';
import { CrewForm } from './crew-form';
import { CrewLocation } from './crew-location';

function Actions({ person }: { person: CrewMember }): ReactElement {
  const { id, code, name, active, actions } = person;
  return (
    <>
      <FileButton operation={crew.seaService} input={{ id }} fileName={`${code} sea service.pdf`}>
        Sea service
      </FileButton>
      {actions.includes('edit') && (
        <>
          <VerbButton
            record={person}
            variant="ghost"
            operation={active ? crew.deactivate : crew.activate}
            label={active ? 'Deactivate' : 'Activate'}
            done={`${name} ${active ? 'is kept out of new plans' : 'can be planned again'}`}
          />
          <SheetButton label="Edit" title={name}>
            {(close) => <CrewForm person={person} onDone={close} />}
          </SheetButton>
        </>
      )}
      <LinkButton variant="outline" to={pages.restHours(id)}>
        Rest hours
      </LinkButton>
    </>
  );
}

function Personal({ person }: { person: CrewMember }): ReactElement {
  const kin = [person.nextOfKin, person.nextOfKinRelation, person.nextOfKinPhone].filter(Boolean).join(', ');
  const notes = {
    'Date of birth': person.bornOn && <Day date={person.bornOn} />,
    'E-mail': person.email,
    Phone: person.phone,
    Address: person.address,
    'Next of kin': kin,
    'Medical notes': person.medicalNotes,
  };
  const none = useMay()('crew-personal.read') ? 'None are entered.' : 'These take a permission of their own.';
  return (
    <Panel title="Personal and medical">
      {Object.values(notes).some(Boolean) ? <Facts facts={{}} notes={notes} /> : <Muted>{none}</Muted>}
    </Panel>
  );
}

function Body({ person }: { person: CrewMember }): ReactElement {
  const { id: crewId, code, rankName, nationality, divisionName, actions } = person;
  return (
    <WithAside aside={<Personal person={person} />} last={<RecordHistory id={crewId} />}>
      <Panel>
        <Facts
          facts={{
            Code: code,
            Rank: rankName,
            Nationality: nationality,
            Division: divisionName,
            Where: <CrewLocation person={person} />,
          }}
        />
      </Panel>
      <ListPreview
        title="Certificates and papers"
        list={crewDocuments.list}
        filters={{ crewId, current: true }}
        all={DOCUMENTS_PATH}
        columns={documentColumns}
        rowLink={({ id }) => pages.crewDocument(id)}
        none="None is entered."
        action={
          actions.includes('edit') && (
            <LinkButton size="xs" variant="outline" to={pages.newCrewDocument(crewId)}>
              Add
            </LinkButton>
          )
        }
      />
      <ListPreview
        title="Trips"
        list={assignments.list}
        filters={{ crewId, sort: '-startsOn' }}
        all={ASSIGNMENTS_PATH}
        columns={[tripColumns.post, vesselColumn, tripColumns.joins, tripColumns.leaves, tripColumns.status]}
        rowLink={({ id }) => pages.assignment(id)}
        none="None is planned or recorded."
        action={<PlanButton size="xs" variant="outline" given={{ crewId }} />}
      />
    </WithAside>
  );
}

/** Are their papers in order, and where do they sail? */
export function CrewMemberPage(): ReactElement {
  const query = useRead(crew.get, { id: useRecordId() });
  const person = query.currentData;
  return (
    <Page
      title={person?.name ?? 'Crew member'}
      back={{ to: CREW_PATH, label: 'Crew' }}
      actions={person && <Actions person={person} />}
    >
      <Loaded query={query}>{(loaded) => <Body person={loaded} />}</Loaded>
    </Page>
  );
}
