import { z } from 'zod';
import { atVersion, byId, instant, name, nothing, recordFields, text } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { ReportArea, ReportFormat } from '../platform/reports';

export const MAX_SAVED_REPORTS = 100;
export const MAX_MAILED_BYTES = 10 * 1024 * 1024;
/** On the company's clock. */
export const REPORT_MAIL_HOUR = 6;

export const CatalogueEntry = z.object({
  id: z.string().describe('The same as its name'),
  name: z.string(),
  title: z.string(),
  question: z.string(),
  area: ReportArea,
  path: z.string().describe('Under /api/v1'),
  page: z.string().describe('In the web app'),
  filters: z.array(z.string()),
});
export type CatalogueEntry = z.infer<typeof CatalogueEntry>;

export const MailSchedule = z.object({
  every: z
    .enum(['day', 'week', 'month'])
    .describe(`At ${REPORT_MAIL_HOUR}:00 on the company's clock: a week on its Monday, and a month on its first day`),
  format: ReportFormat.default('xlsx'),
});
export type MailSchedule = z.infer<typeof MailSchedule>;

export const SavedReport = z.object({
  ...recordFields,
  name: z.string(),
  report: z.string(),
  reportTitle: z.string(),
  filters: z.record(z.string(), z.string()),
  page: z.string().describe('The report with these filters, in the web app'),
  schedule: MailSchedule.nullable(),
  nextMailAt: instant.nullable(),
  lastMailedAt: instant.nullable(),
  stoppedFor: z.string().nullable().describe('Why its schedule was ended'),
});
export type SavedReport = z.infer<typeof SavedReport>;

const filters = z.record(text(40), text(200)).describe('As they stand in the address of the report');
const schedule = MailSchedule.nullish().describe('Mails it to the caller, with the access that they have on that day');

export const SavedReportDraft = z.object({
  name,
  report: text(60).describe('Its name in the catalogue'),
  filters: filters.optional(),
  schedule,
});
export type SavedReportDraft = z.infer<typeof SavedReportDraft>;

const own = { access: 'signed-in', touches: ['SavedReport'] } as const;

export const reportCatalogue = {
  list: query({
    summary: 'List the reports that the caller may open',
    path: '/reports',
    subject: 'records.report.catalogue',
    access: 'signed-in',
    input: nothing,
    output: pageOf(CatalogueEntry),
    shows: ['Access'],
  }),
};

export const savedReports = {
  list: query({
    summary: "List the caller's saved reports",
    path: '/saved-reports',
    subject: 'records.saved-report.list',
    access: 'signed-in',
    input: z.object(listFields(['name'], 'name')),
    output: pageOf(SavedReport),
    shows: ['SavedReport'],
  }),
  get: query({
    summary: "Get one of the caller's saved reports",
    path: '/saved-reports/:id',
    subject: 'records.saved-report.get',
    access: 'signed-in',
    input: byId,
    output: SavedReport,
    shows: ['SavedReport'],
  }),
  create: command({
    ...own,
    summary: "Save a report's filters, and optionally have it mailed",
    path: '/saved-reports',
    subject: 'records.saved-report.create',
    input: SavedReportDraft,
    output: SavedReport,
    creates: true,
  }),
  update: command({
    ...own,
    summary: "Change a saved report's name, filters or schedule",
    method: 'PATCH',
    path: '/saved-reports/:id',
    subject: 'records.saved-report.update',
    input: atVersion.extend({ name: name.optional(), filters: filters.optional(), schedule }),
    output: SavedReport,
  }),
  remove: command({
    ...own,
    summary: 'Delete a saved report',
    method: 'DELETE',
    path: '/saved-reports/:id',
    subject: 'records.saved-report.remove',
    input: byId,
    output: nothing,
  }),
};
