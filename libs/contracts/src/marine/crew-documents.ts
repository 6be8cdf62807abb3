import { z } from 'zod';
import { atVersion, byId, code, flag, id, note, plainDate, reason, recordFields, text } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { type ImportColumn, importKind, importOptions, statusColumn, statusField } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { command, download, query } from '../platform/operation';
import { SheetFormat } from '../platform/sheets';
import { CertificateCategory } from './qualifications';

/** Where a document's expiry comes from. */
export const ExpiryBasis = z.enum(['printed', 'default', 'endorsed', 'never', 'unknown']);
export type ExpiryBasis = z.infer<typeof ExpiryBasis>;

export const CrewDocument = z.object({
  ...recordFields,
  crewId: id,
  crewCode: z.string(),
  crewName: z.string(),
  typeId: id,
  typeCode: z.string(),
  typeName: z.string(),
  category: CertificateCategory,
  number: z.string().nullable(),
  issuer: z.string().nullable(),
  flag: z.string().nullable().describe('An endorsement with a flag counts only on vessels of that flag'),
  endorsesId: id.nullable().describe('The certificate with which it ends'),
  endorsesCode: z.string().nullable(),
  issuedOn: plainDate.nullable(),
  printedExpiry: plainDate.nullable(),
  neverExpires: z.boolean(),
  expiresOn: plainDate.nullable().describe('The last day on which it is valid. Null if never, or unknown'),
  basis: ExpiryBasis,
  status: z.enum(['upcoming', 'valid', 'expiring', 'expired', 'unknown', 'renewed', 'withdrawn']),
  note: z.string().nullable(),
  concealed: z.boolean().describe('Its number, issuer, note and files are personal, and kept from this caller'),
});
export type CrewDocument = z.infer<typeof CrewDocument>;

const Printed = z.object({
  number: text(100).nullish(),
  issuer: text(200).nullish(),
  flag: text(60).nullish(),
  issuedOn: plainDate.nullish(),
  printedExpiry: plainDate.nullish().describe("It beats the type's usual validity"),
  neverExpires: z.boolean().optional(),
  note: note.nullish(),
});

const CrewDocumentDraft = Printed.extend({
  endorsesId: id.nullish().describe('For an endorsement: the certificate of competency, if they hold only one'),
});
export type CrewDocumentDraft = z.infer<typeof CrewDocumentDraft>;

const columns: ImportColumn[] = [
  { header: 'Crew', field: 'crewCode', aliases: ['employee number'], hint: "The person's code" },
  { header: 'Type', field: 'typeCode', aliases: ['certificate'], hint: "The type's code, such as MEDICAL" },
  { header: 'Number', field: 'number', hint: 'As printed' },
  { header: 'Issuer', field: 'issuer', aliases: ['issued by', 'authority'], hint: 'Who issued it' },
  { header: 'Issued on', field: 'issuedOn', type: 'date', aliases: ['issued'], hint: 'A known date updates that one' },
  {
    header: 'Printed expiry',
    field: 'printedExpiry',
    type: 'date',
    aliases: ['expires on', 'expires', 'expiry'],
    hint: "As YYYY-MM-DD. When empty, the type's usual validity applies",
  },
  { header: 'Never expires', field: 'neverExpires', type: 'yes-no', hint: 'Yes or no' },
  { header: 'Flag', field: 'flag', hint: 'For a flag endorsement' },
  { header: 'Endorses', field: 'endorsesCode', hint: 'The type code of the certificate, which stands in a row above' },
  { header: 'Note', field: 'note', hint: 'Anything else' },
];

const showing = { access: 'crew.read', shows: ['Crew', 'MarineRule'] } as const;
const changing = { access: 'crew.write', output: CrewDocument, touches: ['Crew'] } as const;

export const crewDocuments = {
  list: query({
    ...showing,
    summary: "List the crew's certificates and other documents",
    path: '/crew-documents',
    subject: 'marine.crew-document.list',
    input: z.object({
      ...listFields(['expiresOn'], 'expiresOn'),
      crewId: id.optional(),
      typeId: id.optional(),
      category: CertificateCategory.optional(),
      current: flag.optional().describe('Those that are neither renewed nor withdrawn'),
    }),
    output: pageOf(CrewDocument),
    sheet: {
      name: 'crew-documents',
      columns: [
        ...columns,
        { header: 'Valid through', field: 'expiresOn', type: 'date' },
        { header: 'Status', field: 'status', type: 'word' },
      ],
    },
  }),
  get: query({
    ...showing,
    summary: 'Get one crew document. Its files are documents of it',
    path: '/crew-documents/:id',
    subject: 'marine.crew-document.get',
    input: byId,
    output: CrewDocument,
  }),
  create: command({
    ...changing,
    summary: 'Add a crew document. It renews an earlier one of its type',
    path: '/crew-documents',
    subject: 'marine.crew-document.create',
    input: CrewDocumentDraft.extend({ crewId: id, typeId: id }),
    creates: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of one crew document',
    method: 'PATCH',
    path: '/crew-documents/:id',
    subject: 'marine.crew-document.update',
    input: CrewDocumentDraft.extend(atVersion.shape),
  }),
  withdraw: command({
    ...changing,
    summary: 'Withdraw a document that is void, and with it its endorsements',
    path: '/crew-documents/:id/withdraw',
    subject: 'marine.crew-document.withdraw',
    input: atVersion.extend({ reason }),
  }),
};

export const crewDocumentImport = importKind({
  name: 'crew-documents',
  undoable: true,
  service: 'marine',
  access: 'crew.write',
  touches: changing.touches,
  columns: [...columns, statusColumn],
  row: Printed.extend({ ...statusField, crewCode: code, typeCode: code, endorsesCode: code.optional() }),
  options: importOptions,
});

export const MatrixCell = z.object({
  state: z.enum(['valid', 'expiring', 'expired', 'unknown', 'missing', 'not-required']),
  need: z.enum(['mandatory', 'advisory']).nullable(),
  documentId: id.nullable().describe('It may be of a higher type'),
  expiresOn: plainDate.nullable(),
});
export type MatrixCell = z.infer<typeof MatrixCell>;

export const MatrixRow = z.object({
  id,
  code: z.string(),
  name: z.string(),
  rankName: z.string().nullable(),
  vesselId: id.nullable(),
  vesselName: z.string().nullable().describe('Whose requirements were applied, besides those of the fleet'),
  cells: z.record(z.string(), MatrixCell).describe("By the type's code. One that is left out is not required"),
});
export type MatrixRow = z.infer<typeof MatrixRow>;

const matrixFilters = z.object({
  q: text(200).optional(),
  asOf: plainDate.optional(),
  rankId: id.optional(),
  vesselId: id.optional().describe('Those who are assigned to her on that day'),
});
export type MatrixFilters = z.infer<typeof matrixFilters>;

export const MAX_MATRIX_ROWS = 200;

export const certificateMatrix = {
  list: query({
    summary: `Set the crew against the certificates, as of any date, ${MAX_MATRIX_ROWS} people at a time at most`,
    path: '/certificate-matrix',
    subject: 'marine.certificate-matrix.list',
    access: 'crew.read',
    input: matrixFilters.extend(listFields(['name'], 'name')),
    output: pageOf(MatrixRow).extend({
      asOf: plainDate,
      types: z.array(z.object({ id, code: z.string(), name: z.string(), category: CertificateCategory })),
    }),
    shows: ['Crew', 'Assignment', 'MarineRule', 'Vessel'],
  }),
  export: download({
    summary: 'Download the whole matrix',
    path: '/certificate-matrix/export',
    subject: 'marine.certificate-matrix.export',
    access: 'crew.read',
    input: matrixFilters.extend({ as: SheetFormat.default('xlsx') }),
    output: StoredFile,
  }),
};
