import { Button } from '@chakra-ui/react';
import { manual, type ManualReader, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  ListBar,
  Muted,
  NameAndCode,
  notify,
  notifyOfProblem,
  Page,
  Panel,
  RowsTable,
  Status,
  Subline,
  useList,
  useMay,
  useReadAll,
  type View,
  write,
} from '@fairlead/web-kit';
import { BookOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { VesselFilter } from '../../../../shared/marine/pickers';
import { placeColumn, safetyLists } from '../../../../shared/safety/safety-parts';

function AcknowledgeButton({
  reader: { documentId: id, revision, crewId, crewName, isCaller },
}: {
  reader: ManualReader;
}): ReactNode {
  const acknowledge = (): void =>
    void write(manual.acknowledge, { id, revision, crewId }).then(
      () => notify(`${crewName} has acknowledged revision ${revision}`),
      notifyOfProblem,
    );
  return useMay()('manual.acknowledge') ? (
    <Button
      size="xs"
      variant={isCaller ? 'solid' : 'outline'}
      aria-label={isCaller ? undefined : `${crewName} has read it`}
      onClick={acknowledge}
    >
      {isCaller ? 'I have read it' : 'Has read it'}
    </Button>
  ) : (
    <Status tone="waiting">Not yet</Status>
  );
}

function Acknowledged({ reader: { acknowledgedOn, recordedBy } }: { reader: ManualReader }): ReactElement {
  return acknowledgedOn ? (
    <>
      <Day date={acknowledgedOn} />
      <Subline>Recorded by {recordedBy}</Subline>
    </>
  ) : (
    <Status tone="waiting">Not yet</Status>
  );
}

const personColumn: Column<ManualReader> = {
  header: 'Person',
  sort: 'crewName',
  cell: ({ crewName, rankName }) => <NameAndCode name={crewName} code={rankName} />,
};

/** Under the text, which is where one says that one has read it. */
export function ReadersPanel({ documentId }: { documentId: string }): ReactNode {
  const readers = useReadAll(manual.readers, { documentId }).currentData?.items ?? [];
  const columns: Column<ManualReader>[] = [
    personColumn,
    placeColumn,
    {
      header: 'Acknowledged',
      align: 'end',
      cell: (reader) =>
        reader.acknowledged ? <Acknowledged reader={reader} /> : <AcknowledgeButton reader={reader} />,
    },
  ];
  const done = readers.filter(({ acknowledged }) => acknowledged).length;
  return (
    readers.length > 0 && (
      <Panel flush title="Who must read it" action={<Muted>{`${done} of ${readers.length} have`}</Muted>}>
        <RowsTable label="Who must read it" rows={readers} columns={columns} />
      </Panel>
    )
  );
}

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Not yet', filters: { acknowledged: 'false' } },
];

const listColumns: Column<ManualReader>[] = [
  personColumn,
  placeColumn,
  {
    header: 'Document',
    cell: ({ documentName, revision }) => <NameAndCode name={documentName} code={`Revision ${revision}`} />,
  },
  { header: 'Acknowledged', cell: (reader) => <Acknowledged reader={reader} /> },
];

/** Who aboard has not acknowledged what is in force? */
export function ReadersPage(): ReactElement {
  const list = useList(manual.readers);
  return (
    <Page title="Who has read the manual" back={{ to: safetyLists.manual, label: 'Manual' }}>
      <ListBar list={list} views={views} searchLabel="Search person or document">
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={listColumns}
        rowLink={({ documentId }) => pages.manualDocument(documentId)}
        empty={
          <Empty icon={BookOpen} title="Nobody has anything to read">
            Those aboard are listed with each approved document for their rank and vessel.
          </Empty>
        }
      />
    </Page>
  );
}
