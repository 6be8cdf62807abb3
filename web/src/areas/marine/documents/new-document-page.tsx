import { crew, pages } from '@fairlead/contracts';
import { FormPage, Loaded, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useGoBack, useSearchValue } from '../form-start';
import { DocumentForm } from './document-form';

export function NewCrewDocumentPage(): ReactElement {
  const given = useSearchValue();
  const goBack = useGoBack();
  const crewId = given('crewId');
  const query = useRead(crew.get, { id: crewId });
  const name = query.currentData?.name ?? 'Crew member';
  return (
    <FormPage title={`New document of ${name}`} back={{ to: pages.crewMember(crewId), label: name }}>
      <Loaded query={query}>
        {() => (
          <DocumentForm crewId={crewId} typeId={given('typeId')} onDone={({ id }) => goBack(pages.crewDocument(id))} />
        )}
      </Loaded>
    </FormPage>
  );
}
