import {
  type Caller,
  ERRORS_KEPT_DAYS,
  type FieldError,
  holds,
  type ImportHistory,
  type ImportRun,
  type Input,
  isLimited,
  type Sheet,
  type StoredFile,
} from '@fairlead/contracts';
import { notFound } from '@fairlead/rules';
import type { EntityManager } from 'typeorm';
import { clock } from '../runtime/clock';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { handOverSheet } from '../sheets/hand-over-sheet';
import type { Context } from '../work/context';
import { handOverRowsToMend, type RowsToMend } from './rows-to-mend';

const errorColumns: Sheet['columns'] = [
  { header: 'Row', field: 'row', type: 'number' },
  { header: 'Column', field: 'column' },
  { header: 'What is wrong', field: 'message' },
];

/** Someone who audits the whole company sees everyone's imports. */
export function seesAllImports(caller: Caller): boolean {
  return holds(caller, 'audit.read') && !isLimited(caller);
}

/** A preview is listed only if it was refused. */
export async function listImports(
  { db, caller }: Context,
  { kind, limit }: Input<ImportHistory['list']>,
): Promise<{ items: ImportRun[] }> {
  const rows = await db.query<(Omit<ImportRun, 'startedAt'> & { startedAt: Date })[]>(
    `SELECT run.id, kind, file_name AS "fileName", row_count AS "rowCount", started_at AS "startedAt", counts,
       json_build_object('id', run.caller_id, 'name', caller_name) AS by, coalesce(task.done, 0) AS done,
       CASE WHEN counts IS NOT NULL THEN 'imported'
         WHEN refusal IS NULL AND task.status <> 'failed' THEN 'running' ELSE 'refused' END AS status,
       CASE WHEN run.caller_id = $1 THEN coalesce(refusal, task.problem ->> 'detail') END AS refusal,
       run.caller_id = $1 AND errors IS NOT NULL AS "hasErrors",
       run.caller_id = $1 AND rows_to_mend IS NOT NULL AS "hasRowsToMend",
       CASE WHEN undone_at IS NOT NULL THEN 'done' WHEN undoing.status IN ('waiting', 'running') THEN 'running'
         WHEN EXISTS (SELECT FROM import_changes WHERE import_id = run.id) THEN 'possible' END AS undo,
       CASE WHEN undoing.caller_id = $1 THEN undoing.problem ->> 'detail' END AS "undoRefusal"
     FROM imports AS run LEFT JOIN tasks AS task USING (id) LEFT JOIN tasks AS undoing ON undoing.id = undo_task_id
     WHERE (run.caller_id = $1 OR $2) AND kind = coalesce($3, kind) AND (NOT dry_run OR refusal IS NOT NULL)
     ORDER BY started_at DESC, run.id LIMIT $4`,
    [caller.id, seesAllImports(caller), kind, limit],
  );
  return { items: rows.map((run) => ({ ...run, startedAt: run.startedAt.toISOString() })) };
}

/** Errors quote the file, so they are for its sender alone. */
export async function errorsOfImport(
  { files }: ServiceRuntime,
  { db, caller }: Context,
  { id, format }: Input<ImportHistory['errors']>,
): Promise<StoredFile> {
  const [run] = await db.query<{ kind: string; errors: FieldError[] }[]>(
    'SELECT kind, errors FROM imports WHERE id = $1 AND caller_id = $2 AND errors IS NOT NULL',
    [id, caller.id],
  );
  if (!run) throw notFound();

  const rows = run.errors.map(({ row, column, message }) => ({ row: String(row), column, message }));
  const file = await handOverSheet(files, { name: 'errors', columns: errorColumns }, format, [rows]);
  return { ...file, name: `${run.kind}-errors.${format}` };
}

export async function refusedRowsOfImport(
  { files }: ServiceRuntime,
  { db, caller }: Context,
  id: string,
): Promise<StoredFile> {
  const [run] = await db.query<{ kind: string; toMend: RowsToMend }[]>(
    'SELECT kind, rows_to_mend AS "toMend" FROM imports WHERE id = $1 AND caller_id = $2 AND rows_to_mend IS NOT NULL',
    [id, caller.id],
  );
  if (!run) throw notFound();
  return { ...(await handOverRowsToMend(files, 'to-mend', run.toMend)), name: `${run.kind}-to-mend.xlsx` };
}

export async function forgetOldErrors(db: EntityManager): Promise<void> {
  const before = clock.now().minus({ days: ERRORS_KEPT_DAYS }).toISO();
  await db.query('DELETE FROM imports WHERE dry_run AND started_at < $1', [before]);
  await db.query('UPDATE imports SET errors = NULL, rows_to_mend = NULL WHERE errors IS NOT NULL AND started_at < $1', [
    before,
  ]);
}
