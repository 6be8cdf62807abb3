import { buffer } from 'node:stream/consumers';
import {
  type ImportKind,
  type ImportOptions,
  type ImportResult,
  type Input,
  MAX_LINES,
  MAX_ROWS_AT_ONCE,
  sheetContentTypes,
  type StoredFile,
} from '@fairlead/contracts';
import type { Request } from '../bus/messages';
import { malformed, Problem } from '../problems/problem';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { writeSheet } from '../sheets/write-sheet';
import type { ReportProgress, Tasks } from '../tasks/tasks';
import type { Call } from '../work/call';
import { runCommand } from '../work/run-command';
import type { UnitOfWork } from '../work/unit-of-work';
import { ImportBatch, type ImportCounts, type ImportState } from './import-batch';
import { type ReadFile, readImport } from './read-import';

const MAX_ERRORS_LISTED = 500;
const PREVIEW_ROWS = 20;

/** A row may hold a count, such as of days, and a preview shows every figure as text. */
function numbersAsText(_field: string, value: unknown): unknown {
  return typeof value === 'number' ? String(value) : value;
}

export interface ImportSteps {
  prepare?: (call: Call, rows: never[]) => Promise<unknown>;
  handle: (batch: ImportBatch<unknown>, work: UnitOfWork, prepared: unknown) => Promise<ImportCounts>;
}

interface Ready {
  file: ReadFile;
  options: ImportOptions;
  prepared: unknown;
}

/** Runs one kind of import: at once for a short file, as a task for a long one. A dry run does it all, then undoes it. */
export class Importer {
  constructor(
    private readonly runtime: ServiceRuntime,
    private readonly tasks: Tasks,
    private readonly kind: ImportKind,
    private readonly steps: ImportSteps,
  ) {
    tasks.define(kind.upload, async (request, call) => {
      const ready = await this.prepare(request, call);
      return (work, report) => this.apply(ready, work, report);
    });
  }

  upload(request: Request): Promise<unknown> {
    return runCommand(this.runtime, this.kind.upload, request, {
      prepare: (call) => this.prepare(request, call),
      handle: (work, ready) =>
        ready.file.rowCount > MAX_ROWS_AT_ONCE
          ? this.tasks.add(work, this.kind.upload, request, ready.file.rowCount)
          : this.apply(ready, work),
    });
  }

  async template({ format }: Input<ImportKind['template']>): Promise<StoredFile> {
    return {
      key: await this.runtime.files.put('temporary', writeSheet(this.kind, format, [])),
      name: `${this.kind.name}-template.${format}`,
      contentType: sheetContentTypes[format],
      temporary: true,
    };
  }

  private async prepare({ upload, input }: Request, call: Call): Promise<Ready> {
    if (!upload) throw malformed('no-file', 'Send the file as the body of the request.');
    const options = input as ImportOptions;
    const file = await readImport(await buffer(this.runtime.files.read(upload.key)), this.kind, options);
    const rows = file.rows.map(({ values }) => values as never);
    return { file, options, prepared: await this.steps.prepare?.(call, rows) };
  }

  private apply({ file, options, prepared }: Ready, work: UnitOfWork, report?: ReportProgress): Promise<ImportResult> {
    const state: ImportState = { kind: this.kind, errors: [...file.errors], firstRowWith: new Map() };
    const result: ImportResult = {
      dryRun: options.dryRun,
      created: 0,
      updated: 0,
      ignoredColumns: file.ignoredColumns,
      preview: file.rows.slice(0, PREVIEW_ROWS).map(({ number, values }) => ({
        row: number,
        values: JSON.parse(JSON.stringify(values), numbersAsText) as ImportResult['preview'][number]['values'],
      })),
    };

    const applyBatches = async (): Promise<ImportResult> => {
      for (let done = 0; done < file.rows.length; done += MAX_LINES) {
        await report?.(done);
        const batch = new ImportBatch(file.rows.slice(done, done + MAX_LINES), options, state);
        const { created, updated } = await this.steps.handle(batch, work, prepared);
        result.created += created;
        result.updated += updated;
      }
      if (state.errors.length > 0) throw rowsRefused(state, file);
      return result;
    };
    return work.attempt(applyBatches, { keep: !options.dryRun });
  }
}

function wayOut({ ambiguousNumbers, ambiguousDates }: ReadFile): [code: string, remedy: string] {
  if (ambiguousNumbers) return ['ambiguous-numbers', 'Say whether the decimal mark is a point or a comma.'];
  if (ambiguousDates) return ['ambiguous-dates', 'Say whether the day or the month comes first.'];
  return ['invalid-rows', 'Correct the file.'];
}

function rowsRefused({ errors }: ImportState, file: ReadFile): Problem {
  const faulty = new Set(errors.map(({ row }) => row)).size;
  const cut = errors.length > MAX_ERRORS_LISTED ? ` The first ${MAX_ERRORS_LISTED} errors are listed.` : '';
  const [code, remedy] = wayOut(file);
  return new Problem(
    422,
    code,
    `${faulty} of ${file.rowCount} rows can't be imported, so none were. ${remedy}${cut}`,
    errors
      .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
      .slice(0, MAX_ERRORS_LISTED)
      .map((error) => ({ ...error, message: error.message.slice(0, 400) })),
  );
}
