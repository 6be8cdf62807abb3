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
});
export type ImportRun = z.infer<typeof ImportRun>;

const listInput = z.object({ kind: code.optional(), limit: pageSize(50) });
const listOutput = z.object({ items: z.array(ImportRun) });
const errorsInput = byId.extend({ format: SheetFormat.default('csv') });

export type ImportHistory = {
  list: Query<typeof listInput, typeof listOutput>;
  errors: Operation<typeof errorsInput, typeof StoredFile, 'download'>;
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
  };
}
