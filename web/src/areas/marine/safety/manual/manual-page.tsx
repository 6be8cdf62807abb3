import { HStack } from '@chakra-ui/react';
import { manual, type ManualDocumentRow, manualImport, pages } from '@fairlead/contracts';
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
  Status,
  useList,
  useMay,
  type View,
  withFilters,
} from '@fairlead/web-kit';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { VesselFilter } from '../../../../shared/marine/pickers';

export function RevisionState({
  document: { active, revision, awaitsApproval },
}: {
  document: ManualDocumentRow;
}): ReactElement {
  return (
    <HStack gap="1" wrap="wrap">
      {!active ? (
        <Status tone="neutral">Out of use</Status>
      ) : revision > 0 ? (
        <Status tone="good">Revision {revision}</Status>
      ) : (
        !awaitsApproval && <Status tone="waiting">Not written</Status>
      )}
      {awaitsApproval && <Status tone="waiting">Draft to approve</Status>}
    </HStack>
  );
}

const columns: Column<ManualDocumentRow>[] = [
  { header: 'Document', sort: 'code', cell: ({ name, code }) => <NameAndCode name={name} code={code} /> },
  { header: 'Approved', from: 'sm', cell: ({ approvedOn }) => approvedOn && <Day date={approvedOn} /> },
  { header: 'Status', cell: (document) => <RevisionState document={document} /> },
];

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'In use', filters: { active: 'true' } },
  { label: 'To approve', filters: { awaitsApproval: 'true' } },
];

/** What is in force? */
export function ManualPage(): ReactElement {
  const list = useList(manual.list);
  const add = (variant?: 'outline'): ReactElement => (
    <NewButton needs="safety.oversee" variant={variant} to={pages.manualDocument('new')}>
      New document
    </NewButton>
  );
  return (
    <Page
      title="Manual"
      actions={
        <>
          <LinkButton variant="ghost" to={withFilters(pages.manualReaders, { acknowledged: false })}>
            Who hasn't read it
          </LinkButton>
          <ImportButton kind={manualImport} />
          {add()}
        </>
      }
    >
      <ListBar list={list} views={useMay()('safety.oversee') ? views : []} searchLabel="Search code or name">
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.manualDocument(id)}
        empty={
          <Empty icon={BookOpen} title="No documents yet" action={add('outline')}>
            Procedures are approved revision by revision, kept aboard, and acknowledged by those whom they are for.
          </Empty>
        }
      />
    </Page>
  );
}
