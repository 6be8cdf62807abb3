import { z } from 'zod';
import { byId, id, instant, nothing } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { command, download, query } from '../platform/operation';

export const EXPORT_KEPT_HOURS = 12;

export const CompanyExport = z.object({
  id,
  status: z.enum(['running', 'ready', 'failed', 'expired']),
  startedAt: instant,
  done: z.int().describe('How many of its steps have ended'),
  total: z.int(),
  contents: z
    .object({ tables: z.int(), rows: z.int(), files: z.int(), missingFiles: z.int(), bytes: z.int() })
    .nullable(),
  failure: z.string().nullable(),
  expiresAt: instant.nullable(),
});
export type CompanyExport = z.infer<typeof CompanyExport>;

const exporting = { access: 'company.export', closedTo: 'those-limited' } as const;

export const companyExports = {
  latest: query({
    summary: "Follow the caller's latest export of the whole company",
    path: '/company-exports/latest',
    subject: 'records.company-export.latest',
    access: 'signed-in',
    input: nothing,
    output: z.object({ export: CompanyExport.nullable() }),
    shows: ['CompanyExport'],
  }),
  start: command({
    ...exporting,
    summary: "Begin a zip of the whole company, as CSV with its files. It replaces the caller's last one",
    path: '/company-exports',
    subject: 'records.company-export.start',
    input: nothing,
    output: CompanyExport,
    creates: true,
    touches: ['CompanyExport'],
  }),
  link: command({
    ...exporting,
    summary: 'Get a signed link to an export that is ready, which works for five minutes',
    path: '/company-exports/:id/link',
    subject: 'records.company-export.link',
    input: byId,
    output: z.object({ url: z.string().describe('A path on this host'), expiresAt: instant }),
    touches: [],
  }),
  file: download({
    summary: 'Download the export that a signed link names',
    path: '/company-export.zip',
    subject: 'records.company-export.file',
    access: 'public',
    input: z.object({ token: z.base64url().max(2000) }),
    output: StoredFile,
  }),
};
