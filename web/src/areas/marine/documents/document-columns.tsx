import type { CrewDocument } from '@fairlead/contracts';
import { type Column, Named } from '@fairlead/web-kit';
import { Expires, Standing } from '../../../shared/marine/standing';

export const DOCUMENTS_PATH = '/dashboard/crew-documents';

export const documentColumns: Column<CrewDocument>[] = [
  { header: 'Document', cell: ({ typeName, flag, number }) => <Named name={typeName} code={flag ?? number} /> },
  { header: 'Expires', sort: 'expiresOn', from: 'sm', cell: (document) => <Expires {...document} /> },
  { header: 'Status', cell: ({ status }) => <Standing status={status} /> },
];
