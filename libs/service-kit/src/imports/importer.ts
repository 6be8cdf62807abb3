import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import {
  type ColumnMatch,
  type FieldError,
  type ImportKind,
  type ImportOptions,
  type ImportResult,
  type Input,
  MAX_ROWS_AT_ONCE,
  type StoredFile,
  type TableChoice,
  type Task,
  withCustomColumns,
} from '@fairlead/contracts';
import { malformed, Problem } from '@fairlead/rules';
import type { Request } from '../bus/messages';
import { importCustomCells } from '../custom-fields/custom-cells';
import type { ReportProgress, Tasks } from '../jobs/tasks';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { handOverSheet } from '../sheets/hand-over-sheet';
import type { Call } from '../work/call';
import { runCommand } from '../work/run-command';
import type { UnitOfWork } from '../work/unit-of-work';
import { applyFile, type Applying } from './apply-file';
import { HistoryEntry } from './history-entry';
import type { ImportBatch, ImportCounts } from './import-batch';
import { ImportChanges } from './import-changes';
import { ImportFile } from './import-file';
import { ImportNumbers } from './import-numbers';
import { matchColumns } from './match-columns';
import { readNamesAsCodes } from './record-names';
import { rememberMapping } from './remembered-mappings';
import { RowErrors } from './row-errors';
import { rowsToMend } from './rows-to-mend';
import { takeTurn } from './take-turn';

export interface ImportSteps {
  prepare?: (call: Call, file: never) => Promise<unknown>;
  handle: (batch: ImportBatch<unknown>, work: UnitOfWork, prepared: unknown) => Promise<ImportCounts>;
}

/** Leaving a row out may refuse another that names it. */
const MAX_TRIES = 5;

type Sending = Omit<Applying, 'rowErrors' | 'leftOut'>;
type Upload = Request<ImportOptions>;
type Job<Answer> = (work: UnitOfWork, report?: ReportProgress) => Promise<Answer>;

/** Runs one kind of import: at once for a short file, as a task for a long one. A dry run does it all, then undoes it. */
export class Importer {
  constructor(
    private readonly runtime: ServiceRuntime,
    private readonly tasks: Tasks,
    private readonly kind: ImportKind,
    private readonly steps: ImportSteps,
  ) {
    tasks.define(kind.upload, async (stored, call, id) => {
      const request = stored as Upload;
      const entry = new HistoryEntry(runtime, id, kind, request);
      const job = await this.prepare(await this.open(request), request, call, entry);
      return (work, report) => job(work, report).catch((error: unknown) => entry.refuse(error));
    });
  }

  async upload(request: Upload): Promise<unknown> {
    const { runtime, kind } = this;
    // A repeat of an idempotency key makes none.
    let entry: HistoryEntry | undefined;

    return runCommand<Job<ImportResult | Task>>(runtime, kind.upload, request, {
      prepare: async (call) => {
        const opened = (entry = new HistoryEntry(runtime, randomUUID(), kind, request));
        const file = await this.open(request);
        opened.rowCount = file.rowCount;
        const isTask = file.rowCount > MAX_ROWS_AT_ONCE || (request.input.asTask && !kind.givesTokens);
        if (!isTask) return this.prepare(file, request, call, opened);
        return async (work): Promise<Task> => {
          await opened.queue(work);
          return this.tasks.add(work, opened.id, kind.upload, request, file.rowCount);
        };
      },
      handle: (work, job) => job(work),
    }).catch((error: unknown) => (entry ? entry.refuse(error) : Promise.reject(error as Problem)));
  }

  async matchColumns(request: Request<TableChoice>): Promise<ColumnMatch> {
    const kind = withCustomColumns(this.kind, request.caller);
    return matchColumns(this.runtime.database.manager, await this.contentOf(request), kind, request.input);
  }

  async template({ input: { format }, caller }: Request<Input<ImportKind['template']>>): Promise<StoredFile> {
    const file = await handOverSheet(this.runtime.files, withCustomColumns(this.kind, caller), format, []);
    return { ...file, name: `${this.kind.name}-template.${format}` };
  }

  private contentOf({ upload }: Request): Promise<Buffer> {
    if (!upload) throw malformed('no-file', 'Send the file as the body of the request.');
    return buffer(this.runtime.files.read(upload.key));
  }

  private async open(request: Upload): Promise<ImportFile> {
    return ImportFile.open(await this.contentOf(request), withCustomColumns(this.kind, request.caller), request.input);
  }

  private async prepare(
    file: ImportFile,
    { input: options }: Upload,
    call: Call,
    entry: HistoryEntry,
  ): Promise<Job<ImportResult>> {
    const { steps } = this;
    const kind = withCustomColumns(this.kind, call.caller);
    await readNamesAsCodes(call, file);
    const prepared = await steps.prepare?.(call, file as never);

    return async (work, report) => {
      const handle = (batch: ImportBatch<unknown>): Promise<ImportCounts> =>
        importCustomCells(kind, batch, work, () => steps.handle(batch, work, prepared));
      await takeTurn(work, kind);
      const result = await this.applyRows(work, entry, { kind, file, options, handle, report });
      await entry.finish(work, result);
      if (options.columns && !options.dryRun)
        await rememberMapping(work.db, kind, file.table, file.valueMatching.matches);
      return result;
    };
  }

  /** To skip refused rows it starts again without them, since a refused row may have done half its work. */
  private async applyRows(work: UnitOfWork, entry: HistoryEntry, applying: Sending): Promise<ImportResult> {
    const { kind, file, options } = applying;
    const errors: FieldError[] = [];
    let leftOut = new Set<number>();
    for (let tries = 1; ; tries++) {
      const rowErrors = new RowErrors(kind);
      try {
        const result = await this.tryOnce(work, entry.id, { ...applying, rowErrors, leftOut });
        return leftOut.size > 0 ? { ...result, leftOut: { rows: leftOut.size, importId: entry.id } } : result;
      } catch (error) {
        if (!(error instanceof Problem) || !rowErrors.any) throw error;
        errors.push(...rowErrors.errors);
        const toMend = await rowsToMend(file.table, kind, errors);
        entry.keepRefusedRows(errors, toMend);
        leftOut = new Set(toMend.rows.map(({ number }) => number));
        const mayGoOn = error.code === 'invalid-rows' && !rowErrors.isFull && leftOut.size < file.rowCount;
        if (!options.skipRefusedRows || !mayGoOn || tries === MAX_TRIES) throw entry.withErrors(error);
      }
    }
  }

  private async tryOnce(work: UnitOfWork, importId: string, applying: Applying): Promise<ImportResult> {
    const { dryRun } = applying.options;
    const numbers = (work.numberSource = new ImportNumbers(this.runtime.database.manager, dryRun));
    const changes = this.kind.undo && !dryRun ? new ImportChanges(work) : undefined;
    const result = await work
      .attempt(() => applyFile(applying), { keep: !dryRun })
      .catch(async (error: unknown) => {
        await numbers.giveBack();
        throw error;
      });
    await changes?.store(importId);
    return result;
  }
}
