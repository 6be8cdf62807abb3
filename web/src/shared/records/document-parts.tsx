import { IconButton } from '@chakra-ui/react';
import { type DocumentRow, documents } from '@fairlead/contracts';
import { Day, notify, notifyOfProblem, read, saveFrom, Status, UploadArea, useToday } from '@fairlead/web-kit';
import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

/** The link is short-lived, so it is asked for at the click. */
export function downloadDocument(id: string, fileName: string, fileVersion?: number): void {
  read(documents.link, { id, fileVersion }).then(({ url }) => saveFrom(url, fileName), notifyOfProblem);
}

export function DownloadButton(props: { id: string; fileVersion?: number; fileName: string }): ReactElement {
  const { id, fileVersion, fileName } = props;
  return (
    <IconButton
      aria-label={`Download ${fileName}`}
      size="2xs"
      variant="ghost"
      onClick={() => downloadDocument(id, fileName, fileVersion)}
    >
      <Download />
    </IconButton>
  );
}

export interface Filing {
  recordId?: string;
  divisionId?: string;
  shared?: boolean;
}

export function DocumentUpload(filing: Filing): ReactElement {
  return (
    <UploadArea
      multiple
      operation={documents.create}
      inputFor={({ name }) => ({ fileName: name, ...filing })}
      onDone={({ title }) => notify(`${title} uploaded`)}
    />
  );
}

export function Validity({ expiresOn }: Pick<DocumentRow, 'expiresOn'>): ReactNode {
  const today = useToday();
  if (!expiresOn) return null;
  if (expiresOn >= today) return <Day date={expiresOn} />;
  return (
    <Status tone="bad">
      Expired <Day date={expiresOn} />
    </Status>
  );
}
