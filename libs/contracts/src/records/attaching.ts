import { z } from 'zod';
import { id, text } from '../platform/fields';
import { tableChoice } from '../platform/imports';
import { command, upload } from '../platform/operation';

export const MAX_FILES_ATTACHED = 5000;
export const FILES_MATCHED_AT_ONCE = 200;

/** The types of record that a code or a number names. */
export const FileHolder = z.enum([
  'asset',
  'work-order',
  'vessel',
  'crew-member',
  'item',
  'equipment-model',
  'vendor',
  'purchase-order',
  'customer',
  'invoice',
]);
export type FileHolder = z.infer<typeof FileHolder>;

const ListedFile = z.object({ file: z.string(), record: z.string() });
export type ListedFile = z.infer<typeof ListedFile>;

const FileMatch = z.object({
  outcome: z.enum(['found', 'attached', 'several', 'none']).describe('Attached: it has a file of that name and size'),
  record: z.object({ id, label: z.string() }).nullable(),
});
export type FileMatch = z.infer<typeof FileMatch>;

/** They change nothing. Each file is then uploaded as a document of its record. */
export const attaching = {
  readList: upload({
    summary: 'Read a sheet that names files in its column File, and their records under Record, Number or Code',
    path: '/file-matches/list',
    subject: 'records.file-match.read-list',
    access: 'document.write',
    input: tableChoice.extend({ recordType: FileHolder }),
    output: z.object({ files: z.array(ListedFile) }),
  }),
  match: command({
    summary: "Find the record that each file belongs to: the one named, or else by the file's name or folder",
    path: '/file-matches',
    subject: 'records.file-match.find',
    access: 'document.write',
    input: z.object({
      recordType: FileHolder,
      files: z
        .array(z.object({ path: text(1000).min(1), size: z.int().min(0), record: text(200).optional() }))
        .max(FILES_MATCHED_AT_ONCE),
    }),
    output: z.object({ matches: z.array(FileMatch).describe('In the order of the files') }),
    touches: [],
  }),
};
