import { HStack, Span, Stack } from '@chakra-ui/react';
import { documents, pages } from '@fairlead/contracts';
import {
  formatBytes,
  formatCount,
  Loaded,
  Muted,
  Panel,
  RecordLink,
  UnsentMark,
  useMay,
  useRead,
} from '@fairlead/web-kit';
import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { DocumentUpload, DownloadButton, Validity } from './document-parts';

const SHOWN = 10;

export function Attachments({ recordId }: { recordId: string }): ReactElement {
  const query = useRead(documents.list, { recordId, limit: SHOWN });
  const total = query.data?.total ?? 0;
  const mayWrite = useMay()('document.write');

  return (
    <Panel
      title="Documents"
      action={
        total > SHOWN && (
          <RecordLink to={`${pages.documents}?recordId=${recordId}`}>See all {formatCount(total)}</RecordLink>
        )
      }
    >
      <Stack gap="2">
        <Loaded query={query}>
          {({ items }) =>
            items.map(({ id, title, size, fileName, expiresOn }) => (
              <HStack key={id} minH="6">
                <Span color="fg.muted">
                  <FileText size={14} />
                </Span>
                <Span flex="1" minW="0" overflowWrap="anywhere">
                  <RecordLink to={pages.document(id)}>{title}</RecordLink> <UnsentMark of={id} />
                </Span>
                <Span color="fg.muted" fontSize="xs">
                  {expiresOn ? <Validity expiresOn={expiresOn} /> : formatBytes(size)}
                </Span>
                <DownloadButton id={id} fileName={fileName} />
              </HStack>
            ))
          }
        </Loaded>
        {mayWrite ? (
          <DocumentUpload recordId={recordId} />
        ) : (
          query.data && total === 0 && <Muted>None is attached.</Muted>
        )}
      </Stack>
    </Panel>
  );
}
