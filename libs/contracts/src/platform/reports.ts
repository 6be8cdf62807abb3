import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import { plainDate } from './fields';
import { type Operation, query, type Query } from './operation';
import { pages } from './pages';
import type { ServiceName } from './service-names';
import { type SheetColumn, SheetFormat } from './sheets';

/** A PDF is laid out in memory, and nobody reads a longer one. */
export const MAX_PRINTED_ROWS = 2000;

/** A report may sum years of documents. */
const REPORT_DEADLINE_MS = 60_000;

export const ReportFormat = z.enum([...SheetFormat.options, 'pdf']);
export type ReportFormat = z.infer<typeof ReportFormat>;

export const formatNames: Record<ReportFormat, string> = { csv: 'CSV', xlsx: 'Excel workbook', pdf: 'PDF' };

export const ReportArea = z.enum(['purchasing', 'inventory', 'maintenance', 'compliance', 'fleet', 'finance']);
export type ReportArea = z.infer<typeof ReportArea>;

/** Days that are counted from today, so that a saved report moves on with the calendar. */
export const relativePeriods = {
  yesterday: 'Yesterday',
  'last-week': 'Last week',
  'last-30-days': 'Last 30 days',
  'this-month': 'This month',
  'last-month': 'Last month',
  'this-quarter': 'This quarter',
  'last-quarter': 'Last quarter',
  'last-12-months': 'Last 12 months',
  'this-year': 'This year',
  'last-year': 'Last year',
} as const;

export type RelativePeriod = keyof typeof relativePeriods;
export const RelativePeriod = z.enum(Object.keys(relativePeriods) as RelativePeriod[]);

/** The filters of a report over a run of days. With none of them, it covers all time. */
export const overDays = {
  period: RelativePeriod.optional().describe('In place of from and to'),
  from: plainDate.optional(),
  to: plainDate.optional(),
};

/** The filters of a report on one day. */
export const onADay = {
  period: RelativePeriod.optional().describe("In place of asOf: the period's last day"),
  asOf: plainDate.optional().describe('The end of this day. Today when left out'),
};

export const ReportDates = z.object({ from: plainDate, to: plainDate, asOf: plainDate }).partial();
export type ReportDates = z.infer<typeof ReportDates>;

/** What every report's answer has beside its rows and totals. */
export const reportFields = {
  currency: z.string().describe('Of its amounts'),
  dates: ReportDates.describe('The days that it covers, with a relative period worked out'),
};

export interface ReportColumn extends SheetColumn {
  /** The values of the filter `by` that have this column. All, when left out. */
  by?: readonly string[];
  /** The grouping in which it says nothing, as a count of orders does on an order's own row. Exports leave it out. */
  notBy?: string;
  leftOutOf?: readonly ReportFormat[];
}

export interface ReportDescription {
  name: string;
  title: string;
  /** What it answers, as a user would ask it. */
  question: string;
  area: ReportArea;
  /** Where it opens in the web app. */
  page: string;
  /** For one that is composed of others: what those take. */
  alsoNeeds?: readonly Permission[];
  columns: readonly ReportColumn[];
  totals: readonly SheetColumn[];
  /** It lists stored rows on an index and sums nothing, so a sheet can be sent while its pages are read. */
  pagedByKey?: true;
}

export type Report<In extends z.ZodObject = z.ZodObject, Out extends z.ZodType = z.ZodType> = Query<In, Out> & {
  report: ReportDescription;
};

export interface ReportDefinition
  extends Omit<ReportDescription, 'page'>, Pick<Operation, 'summary' | 'access' | 'shows'> {
  service: ServiceName;
  /** Both follow from its name, unless they are given. */
  page?: string;
  subject?: string;
}

/** A query at `/reports/<name>` that is in the catalogue, and can be exported, saved and mailed. */
export function report<In extends z.ZodObject, Out extends z.ZodType>(
  definition: ReportDefinition & { input: In; output: Out },
): Report<In, Out> {
  const { service, subject, summary, access, shows, input, output, ...description } = definition;
  const { name, columns, page = pages.report(name) } = description;
  const operation = query({
    summary,
    access,
    shows,
    input,
    output,
    path: `/reports/${name}`,
    subject: subject ?? `${service}.report.${name}`,
    sheet: { name, columns },
    deadlineMs: REPORT_DEADLINE_MS,
  });
  // A report sums its rows, so it keeps its own input and output, without a list's `updatedSince`.
  return { ...operation, input, output, report: { ...description, page } };
}

export function isReport(operation: Operation): operation is Report {
  return operation.report !== undefined;
}

export function exportFormatsOf(operation: Operation): typeof ReportFormat | typeof SheetFormat {
  return isReport(operation) ? ReportFormat : SheetFormat;
}
