import { Box, Button, HStack, Image, Stack, Text } from '@chakra-ui/react';
import { type DocumentFile, documents, inWords, type KeptDocument, pages } from '@fairlead/contracts';
import {
  Day,
  Empty,
  Facts,
  formatBytes,
  Loaded,
  Moment,
  Page,
  Panel,
  RecordLink,
  Status,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import { FileText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { DownloadButton, downloadDocument, Validity } from '../../../shared/records/document-parts';
import { Timeline } from '../../../shared/records/timeline';
import { DocumentForm, NewVersion } from './document-forms';

export function DocumentPage(): ReactElement {
  const query = useRead(documents.get, { id: useRecordId() });
  const document = query.currentData;
  return (
    <Page
      title={document?.title ?? 'Document'}
      back={{ to: pages.documents, label: 'Documents' }}
      status={document?.deleted && <Status tone="neutral">Deleted</Status>}
      actions={document && <DocumentActions document={document} />}
    >
      <Loaded query={query}>{(loaded) => <DocumentBody document={loaded} />}</Loaded>
    </Page>
  );
}

function DocumentActions({ document }: { document: KeptDocument }): ReactElement {
  const { id, title, actions, deleted, expiresOn } = document;
  const [search, setSearch] = useSearchParams();
  const [isEditing, setIsEditing] = useState(false);
  const can = (verb: string): boolean => actions.includes(verb);
  return (
    <>
      {can('delete') && (
        <VerbButton
          operation={documents.delete}
          record={document}
          variant="ghost"
          label="Delete"
          done={`${title} deleted`}
        />
      )}
      {can('restore') && (
        <VerbButton
          operation={documents.restore}
          record={document}
          variant="solid"
          label="Restore"
          done={`${title} restored`}
        />
      )}
      {can('edit') && (
        <Button variant="outline" onClick={() => setIsEditing(true)}>
          Edit
        </Button>
      )}
      {can('add-version') && (
        <Button variant="outline" onClick={() => setSearch('renew', { replace: true })}>
          {expiresOn ? 'Renew' : 'New version'}
        </Button>
      )}
      {!deleted && <Button onClick={() => downloadDocument(id, document.fileName)}>Download</Button>}

      {isEditing && <DocumentForm document={document} onClose={() => setIsEditing(false)} />}
      {can('add-version') && search.has('renew') && (
        <NewVersion document={document} onClose={() => setSearch({}, { replace: true })} />
      )}
    </>
  );
}

function DocumentBody({ document }: { document: KeptDocument }): ReactElement {
  const { id, category, tags, recordPage, recordLabel, owner, issuedOn, expiresOn, files, deleted } = document;
  return (
    <WithAside aside={<Versions document={document} />}>
      <Panel>
        <Facts
          facts={{
            Category: inWords(category),
            'Belongs to': recordPage && <RecordLink to={recordPage}>{recordLabel}</RecordLink>,
            'Open to': document.shared && (document.divisionId ? 'Everyone in its division' : 'Everyone'),
            'Kept aboard': document.keptAboard && 'Yes',
            Owner: owner.name,
            Issued: issuedOn && <Day date={issuedOn} />,
            'Valid through': expiresOn && <Validity expiresOn={expiresOn} />,
            Tags: tags.join(', '),
          }}
        />
      </Panel>
      {!deleted && files[0] && <Preview id={id} file={files[0]} />}
      <Timeline id={id} />
    </WithAside>
  );
}

function Preview({ id, file: { preview, fileVersion, fileName } }: { id: string; file: DocumentFile }): ReactElement {
  const link = useRead(documents.link, preview ? { id, fileVersion, preview: true } : undefined);
  return (
    <Panel flush>
      {preview ? (
        <Loaded query={link}>
          {({ url }) =>
            preview === 'image' ? (
              <Image src={url} alt={fileName} maxH="70dvh" mx="auto" fit="contain" />
            ) : (
              <iframe src={url} title={fileName} style={{ width: '100%', height: '70dvh' }} />
            )
          }
        </Loaded>
      ) : (
        <Empty icon={FileText} title="No preview">
          PDFs and photos show here. Download this file to open it.
        </Empty>
      )}
    </Panel>
  );
}

function Versions({ document: { id, files, deleted } }: { document: KeptDocument }): ReactElement {
  return (
    <Panel title="Versions">
      <Stack as="ol" gap="3">
        {files.map(({ fileVersion, fileName, size, uploadedBy, uploadedAt }) => (
          <HStack as="li" key={fileVersion} align="start" justify="space-between">
            <Box minW="0" overflowWrap="anywhere">
              <Text>
                {fileVersion}. {fileName}
              </Text>
              <Text color="fg.muted" fontSize="xs">
                {formatBytes(size)}, {uploadedBy.name}, <Moment at={uploadedAt} />
              </Text>
            </Box>
            {!deleted && <DownloadButton id={id} fileVersion={fileVersion} fileName={fileName} />}
          </HStack>
        ))}
      </Stack>
    </Panel>
  );
}
