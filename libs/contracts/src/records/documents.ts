import { z } from 'zod';
import {
  atVersion,
  byId,
  code,
  flag,
  id,
  instant,
  name,
  Person,
  plainDate,
  recordFields,
  text,
} from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf, pageSize } from '../platform/lists';
import { command, download, query, upload } from '../platform/operation';

export const MAX_DOCUMENT_BYTES = 100 * 1024 * 1024;

export const DocumentCategory = z.enum([
  'certificate',
  'contract',
  'drawing',
  'insurance',
  'invoice',
  'manual',
  'permit',
  'photo',
  'quotation',
  'report',
  'other',
]);
export type DocumentCategory = z.infer<typeof DocumentCategory>;

/** What crews must have at hand, so it is shared unless its uploader says otherwise. */
export const SHARED_CATEGORIES: readonly DocumentCategory[] = ['manual', 'certificate'];

export const DocumentRow = z.object({
  ...recordFields,
  title: z.string(),
  category: DocumentCategory,
  tags: z.array(z.string()),
  recordId: id.nullable(),
  recordLabel: z.string().nullable(),
  recordPage: z.string().nullable(),
  divisionId: id.nullable().describe('Only for a document that belongs to no record'),
  shared: z
    .boolean()
    .describe('For one that belongs to no record: open on board too, and to every division if it is in none'),
  keptAboard: z.boolean().describe("Devices that keep a vessel store its file, if it is hers or every vessel's"),
  owner: Person.describe('Who is reminded of its expiry'),
  issuedOn: plainDate.nullable(),
  expiresOn: plainDate.nullable().describe('The last day on which it is valid'),
  fileVersion: z.int(),
  fileName: z.string(),
  size: z.int().describe('In bytes'),
  deleted: z.boolean(),
});
export type DocumentRow = z.infer<typeof DocumentRow>;

export const DocumentFile = z.object({
  id,
  fileVersion: z.int(),
  fileName: z.string(),
  size: z.int(),
  sha256: z.string(),
  preview: z.enum(['pdf', 'image']).nullable(),
  uploadedBy: Person,
  uploadedAt: instant,
});
export type DocumentFile = z.infer<typeof DocumentFile>;

export const KeptDocument = DocumentRow.extend({ files: z.array(DocumentFile).describe('The newest first') });
export type KeptDocument = z.infer<typeof KeptDocument>;

const fileName = text(255).min(1, 'Required');
const tags = z.array(code).max(20, 'At most 20 tags');
const tagsInQuery = z
  .string()
  .transform((list) => list.split(',').filter((tag) => tag.trim()))
  .pipe(tags);
const newFile = { fileName, issuedOn: plainDate.optional(), expiresOn: plainDate.optional() };

const changesADocument = { access: 'document.write', output: KeptDocument, touches: ['Document'] } as const;
const takesAFile = { ...changesADocument, maxBytes: MAX_DOCUMENT_BYTES, creates: true };

export const documents = {
  list: query({
    summary: 'List documents',
    path: '/documents',
    subject: 'records.document.list',
    access: 'document.read',
    input: z.object({
      ...listFields(['name', 'updatedAt', 'size'], 'name'),
      limit: pageSize(100),
      recordId: id.optional(),
      category: DocumentCategory.optional(),
      tag: code.optional(),
      aboardId: id.optional().describe('Those that are kept aboard the vessel with this asset'),
      deleted: flag.default(false).describe('The deleted ones, in place of the rest'),
    }),
    output: pageOf(DocumentRow),
    shows: ['Document'],
    sheet: {
      name: 'documents',
      columns: [
        { header: 'Title', field: 'title' },
        { header: 'Category', field: 'category', type: 'word' },
        { header: 'Tags', field: 'tags' },
        { header: 'Belongs to', field: 'recordLabel' },
        { header: 'Issued', field: 'issuedOn', type: 'date' },
        { header: 'Expires', field: 'expiresOn', type: 'date' },
        { header: 'File', field: 'fileName' },
      ],
    },
  }),
  get: query({
    summary: 'Get one document, with its versions',
    path: '/documents/:id',
    subject: 'records.document.get',
    access: 'document.read',
    input: byId,
    output: KeptDocument,
    shows: ['Document'],
  }),
  create: upload({
    ...takesAFile,
    summary: 'Upload a document. The file is the body',
    path: '/documents',
    subject: 'records.document.create',
    offline: true,
    input: z.object({
      ...newFile,
      title: name.optional().describe("The file's name when left out"),
      category: DocumentCategory.optional(),
      tags: tagsInQuery.optional().describe('With commas between them'),
      recordId: id.optional(),
      divisionId: id.optional(),
      shared: flag.optional().describe('True for a manual or a certificate when left out'),
      keptAboard: flag.optional().describe("True for an equipment model's when left out"),
      ownerId: id.optional().describe('The caller when left out'),
    }),
  }),
  addVersion: upload({
    ...takesAFile,
    summary: 'Upload a new version. With a later expiry date, this renews the document',
    path: '/documents/:id/versions',
    subject: 'records.document.add-version',
    input: byId.extend(newFile),
  }),
  update: command({
    ...changesADocument,
    summary: 'Rename a document, move it to another record, or change its other fields',
    method: 'PATCH',
    path: '/documents/:id',
    subject: 'records.document.update',
    input: atVersion.extend({
      title: name.optional(),
      category: DocumentCategory.optional(),
      tags: tags.optional(),
      recordId: id.nullish(),
      divisionId: id.nullish(),
      shared: z.boolean().optional(),
      keptAboard: z.boolean().optional(),
      ownerId: id.optional(),
      issuedOn: plainDate.nullish(),
      expiresOn: plainDate.nullish(),
    }),
  }),
  delete: command({
    ...changesADocument,
    summary: 'Put a document among the deleted ones',
    path: '/documents/:id/delete',
    subject: 'records.document.delete',
    input: atVersion,
  }),
  restore: command({
    ...changesADocument,
    summary: 'Bring a deleted document back',
    path: '/documents/:id/restore',
    subject: 'records.document.restore',
    input: atVersion,
  }),
  link: query({
    summary: "Get a signed link to a document's file, which works for five minutes",
    path: '/documents/:id/link',
    subject: 'records.document.link',
    access: 'document.read',
    input: byId.extend({
      fileVersion: z.coerce.number<number | string>().int().min(1).max(1_000_000).optional(),
      preview: flag.default(false).describe('Show a PDF or an image in the browser'),
    }),
    output: z.object({ url: z.string().describe('A path on this host'), expiresAt: instant }),
  }),
  file: download({
    summary: 'Download the file that a signed link names',
    path: '/files',
    subject: 'records.document.file',
    access: 'public',
    input: z.object({ token: z.base64url().max(2000) }),
    output: StoredFile,
  }),
};
