import { z } from 'zod';
import { byId, code, id, instant, Person } from './fields';
import { StoredFile } from './files';
import { ImportResult } from './imports';
import { pageSize } from './lists';
import { download, type Operation, type Query, query } from './operation';
import type { ServiceName } from './service-names';
import { SheetFormat } from './sheets';

export const ERRORS_KEPT_DAYS = 30;

export const ImportRun = z.object({
  id,
  kind: z.string(),
  fileName: z.string().nullable(),
  by: Person,
  startedAt: instant,
  status: z.enum(['running', 'imported', 'refused']),
  rowCount: z.int().nullable().describe('Null for a file that could not be read'),
  done: z.int().describe('How many rows a running import has been through'),
  counts: ImportResult.pick({ created: true, updated: true, skipped: true }).nullable(),
  refusal: z.string().nullable().describe('Told only to the one who sent the file'),
  hasErrors: z.boolean().describe('The caller can download its errors'),
  hasRowsToMend: z.boolean().describe('The caller can download its refused rows'),
  undo: z
    .enum(['possible', 'running', 'done'])
    .nullable()
    .describe('Null for one that left nothing that can be undone'),
  undoRefusal: z.string().nullable().describe("Why the caller's last try to undo it failed"),
});
export type ImportRun = z.infer<typeof ImportRun>;

const listInput = z.object({ kind: code.optional(), limit: pageSize(50) });
const listOutput = z.object({ items: z.array(ImportRun) });
const errorsInput = byId.extend({ format: SheetFormat.default('csv') });

const UseSought = z.object({ ids: z.array(id), since: instant });
export type UseSought = z.infer<typeof UseSought>;
const useFound = z.object({ usedBy: z.string().nullable() });

export type ImportHistory = {
  list: Query<typeof listInput, typeof listOutput>;
  errors: Operation<typeof errorsInput, typeof StoredFile, 'download'>;
  rowsToMend: Operation<typeof byId, typeof StoredFile, 'download'>;
  findUse: Query<typeof UseSought, typeof useFound>;
};

/** Each service keeps the history of its own imports. */
export function importHistory(service: ServiceName): ImportHistory {
  return {
    list: query({
      summary: `List the caller's latest imports into ${service}, or everyone's for an auditor of the whole company`,
      path: `/services/${service}/imports`,
      subject: `${service}.import-history.list`,
      access: 'signed-in',
      input: listInput,
      output: listOutput,
      shows: ['Import'],
    }),
    errors: download({
      summary: 'Download the errors of a file that the caller sent, by row and column',
      path: `/services/${service}/imports/:id/errors`,
      subject: `${service}.import-history.errors`,
      access: 'signed-in',
      input: errorsInput,
      output: StoredFile,
    }),
    rowsToMend: download({
      summary: 'Download the refused rows of a file that the caller sent, as a workbook to mend and import again',
      path: `/services/${service}/imports/:id/rows-to-mend`,
      subject: `${service}.import-history.rows-to-mend`,
      access: 'signed-in',
      input: byId,
      output: StoredFile,
    }),
    findUse: query({
      summary: `Find a record of ${service} that was written since a time, and names one of some records`,
      subject: `${service}.import-history.find-use`,
      access: 'internal',
      input: UseSought,
      output: useFound,
    }),
  };
}
