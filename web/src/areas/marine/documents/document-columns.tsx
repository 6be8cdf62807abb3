import type { CrewDocument } from '@fairlead/contracts';
import { type Column, NameAndCode } from '@fairlead/web-kit';
import { Expires, ValidityBadge } from '../../../shared/marine/validity-badge';

export const DOCUMENTS_PATH = '/dashboard/crew-documents';

export const documentColumns: Column<CrewDocument>[] = [
  { header: 'Document', cell: ({ typeName, flag, number }) => <NameAndCode name={typeName} code={flag ?? number} /> },
  { header: 'Expires', sort: 'expiresOn', from: 'sm', cell: (document) => <Expires {...document} /> },
  { header: 'Status', cell: ({ status }) => <ValidityBadge status={status} /> },
];
