import { type CrewDocument, crewDocumentImport, crewDocuments, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  ImportButton,
  ListBar,
  Page,
  RecordLink,
  SelectFilter,
  useList,
} from '@fairlead/web-kit';
import { IdCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRuleOptions } from '../../../shared/marine/pickers';
import { currentViews } from '../certificates/certificate-columns';
import { documentColumns } from './document-columns';

const holder: Column<CrewDocument> = {
  header: 'Holder',
  cell: ({ crewId, crewName }) => (
    <RecordLink quiet to={pages.crewMember(crewId)}>
      {crewName}
    </RecordLink>
  ),
};

/** Whose papers run out first? */
export function CrewDocumentsPage(): ReactElement {
  const list = useList(crewDocuments.list);
  return (
    <Page title="Crew documents" actions={<ImportButton kind={crewDocumentImport} />}>
      <ListBar list={list} views={currentViews} searchLabel="Search holder or type">
        <SelectFilter list={list} name="typeId" noun="type" options={useRuleOptions('crewType')} />
      </ListBar>
      <DataTable
        list={list}
        columns={documentColumns.toSpliced(1, 0, holder)}
        rowLink={({ id }) => pages.crewDocument(id)}
        empty={
          <Empty icon={IdCard} title="No crew documents yet">
            Import them, or add each on its holder's page or in the certificate matrix.
          </Empty>
        }
      />
    </Page>
  );
}
