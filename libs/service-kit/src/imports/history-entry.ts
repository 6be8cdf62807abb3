import { API_ROOT, type FieldError, type ImportKind, type ImportOptions, type ImportResult } from '@fairlead/contracts';
import { Problem } from '@fairlead/rules';
import type { EntityManager } from 'typeorm';
import type { Request } from '../bus/messages';
import { clock } from '../runtime/clock';
import type { ServiceRuntime } from '../runtime/service-runtime';
import type { UnitOfWork } from '../work/unit-of-work';
import type { RowsToMend } from './rows-to-mend';

interface Ending {
  counts?: Pick<ImportResult, 'created' | 'updated' | 'skipped'>;
  refusal?: string;
}

/** What is kept about one file that was sent. An import that is a task has the task's id. */
export class HistoryEntry {
  rowCount: number | null = null;
  private errors: FieldError[] = [];
  private toMend?: RowsToMend;
  private readonly startedAt = clock.instant();

  constructor(
    private readonly runtime: ServiceRuntime,
    readonly id: string,
    private readonly kind: ImportKind,
    private readonly request: Request<ImportOptions>,
  ) {}

  queue({ db }: UnitOfWork): Promise<void> {
    return this.write(db, {});
  }

  async finish(work: UnitOfWork, { dryRun, created, updated, skipped }: ImportResult): Promise<void> {
    if (dryRun) return;
    const counts = { created, updated, skipped };
    await this.write(work.db, { counts });

    const facts = Object.entries({ file: this.request.input.fileName, ...counts }).filter(([, to]) => to);
    const { divisionIds } = work.caller;
    const label = this.kind.title;
    await work.note(
      { id: this.id, type: 'import', label, divisionIds },
      'imported',
      facts.map(([field, to]) => ({ field, to })),
    );
  }

  keepRefusedRows(errors: FieldError[], toMend: RowsToMend): void {
    [this.errors, this.toMend] = [errors, toMend];
  }

  /** Has a refusal point at the whole list of its errors. */
  withErrors(refusal: Problem): Problem {
    if (this.errors.length > 0 && !this.onlyAsks(refusal))
      refusal.instance = `${API_ROOT}/services/${this.runtime.name}/imports/${this.id}/errors`;
    return refusal;
  }

  /** Kept outside the import's transaction, which the refusal undoes. */
  async refuse(error: unknown): Promise<never> {
    if (error instanceof Problem && error.status < 500 && !this.onlyAsks(error)) {
      await this.write(this.runtime.database.manager, { refusal: error.message });
    }
    throw error;
  }

  /** A preview that asks how the file writes its dates or numbers has refused nothing yet. */
  private onlyAsks({ code }: Problem): boolean {
    return this.request.input.dryRun && code.startsWith('ambiguous-');
  }

  private async write(db: EntityManager, { counts, refusal }: Ending): Promise<void> {
    const { caller, input } = this.request;
    await db.query(
      `INSERT INTO imports (id, kind, file_name, dry_run, caller_id, caller_name, row_count, started_at, counts,
         refusal, errors, rows_to_mend)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
       ON CONFLICT (id) DO UPDATE SET (counts, refusal, errors, rows_to_mend) =
         (excluded.counts, excluded.refusal, excluded.errors, excluded.rows_to_mend)`,
      [
        this.id,
        this.kind.name,
        input.fileName,
        input.dryRun,
        caller?.id,
        caller?.name,
        this.rowCount,
        this.startedAt,
        counts && JSON.stringify(counts),
        refusal,
        this.errors.length > 0 ? JSON.stringify(this.errors) : null,
        this.toMend && JSON.stringify(this.toMend),
      ],
    );
  }
}
