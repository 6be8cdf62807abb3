import {
  type ListInput,
  MAX_PRINTED_ROWS,
  type Page,
  type Report,
  type ReportDates,
  type ReportFormat,
  type SheetColumn,
  type SheetFormat,
  type StoredFile,
} from '@fairlead/contracts';
import { toAmount } from '@fairlead/money';
import { refused } from '@fairlead/rules';
import type { ObjectLiteral } from 'typeorm';
import type { Request } from '../bus/messages';
import { noteExport } from '../events/note-export';
import type { FileStore } from '../files/file-store';
import { print } from '../printing/print';
import { printedFigure } from '../printing/printed-parts';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { handOverSheet } from '../sheets/hand-over-sheet';
import { Call } from '../work/call';
import { type DateFilters, datesAskedFor } from './relative-periods';
import { type ReportAnswer, reportPrintout } from './report-printout';
import type { ReportSource } from './report-source';

type Asked = ListInput & DateFilters & { by?: string };
type Handler = (input: Asked, call: Call) => Promise<unknown>;

/** One request for a report, with its days worked out. */
class ReportRun {
  readonly currency: string;

  constructor(
    private readonly call: Call,
    private readonly operation: Report,
    private readonly input: Asked,
    private readonly dates: ReportDates,
    private readonly source: ReportSource,
  ) {
    this.currency = source.currency ?? call.caller.company.baseCurrency;
  }

  async answer(paging: ListInput = this.input): Promise<ReportAnswer & Page<ObjectLiteral>> {
    const { report } = this.operation;
    const [page, summary] = await Promise.all([this.source.rows.page(paging), this.source.summary()]);
    const { totals, months } = summary as { totals: ObjectLiteral; months?: ObjectLiteral[] };
    this.round(page.items, report.columns);
    this.round([totals, ...(months ?? [])], report.totals);
    return { ...page, ...summary, totals, currency: this.currency, dates: this.source.dates ?? this.dates };
  }

  sheet(files: FileStore, format: SheetFormat): Promise<StoredFile> {
    const sheet = { name: this.operation.report.name, columns: this.columnsIn(format) };
    return handOverSheet(files, sheet, format, this.batches());
  }

  async pdf(): Promise<Buffer> {
    const answer = await this.answer({ sort: this.input.sort, limit: MAX_PRINTED_ROWS });
    if (answer.nextCursor) {
      const limit = `A PDF holds at most ${printedFigure(String(MAX_PRINTED_ROWS))} rows, and this report has more`;
      throw refused('too-many-rows', `${limit}. Narrow its filters, or export it as CSV or xlsx.`, 'format');
    }
    const { report } = this.operation;
    const printout = reportPrintout(report, this.columnsIn('pdf'), this.input, answer, this.call.today);
    return (await print(this.call, printout)).bytes;
  }

  private async *batches(): AsyncIterable<ObjectLiteral[]> {
    for await (const rows of this.source.rows.batches(this.input.sort)) {
      this.round(rows, this.operation.report.columns);
      yield rows;
    }
  }

  private columnsIn(format: ReportFormat): SheetColumn[] {
    const { by: grouping = '' } = this.input;
    const own = this.operation.report.columns.filter(
      ({ by, notBy, leftOutOf }) => (by?.includes(grouping) ?? notBy !== grouping) && !leftOutOf?.includes(format),
    );
    return [...own, ...(this.source.moreColumns ?? [])];
  }

  private round(rows: ObjectLiteral[], columns: readonly SheetColumn[]): void {
    for (const { field } of columns.filter(({ type }) => type === 'amount')) {
      for (const row of rows) row[field] &&= toAmount(row[field] as string, this.currency);
    }
  }
}

/** Answers a service's reports: a page with its totals, or all the rows as a file in the file store. */
export class Reporter {
  constructor(private readonly runtime: ServiceRuntime) {}

  async answer(operation: Report, handler: Handler, request: Request): Promise<unknown> {
    const { asFile, rowsOnly, exportsAs } = request;
    const call = new Call(this.runtime, request, rowsOnly);
    const dates = datesAskedFor(operation, request.input as Asked, call.today);
    const input = { ...(request.input as Asked), period: undefined, ...dates };
    const run = new ReportRun(call, operation, input, dates, (await handler(input, call)) as ReportSource);

    const output = asFile ? await this.file(call, operation, run, asFile) : operation.output.parse(await run.answer());
    if (asFile ?? exportsAs) await noteExport(call, operation, { ...request, exportsAs: asFile ?? exportsAs });
    return output;
  }

  private async file(call: Call, { report }: Report, run: ReportRun, format: ReportFormat): Promise<StoredFile> {
    if (format !== 'pdf') return run.sheet(this.runtime.files, format);
    return call.handOver(`${report.name}.pdf`, 'application/pdf', await run.pdf());
  }
}
