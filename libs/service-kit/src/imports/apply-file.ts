import type { ImportKind, ImportOptions, ImportResult } from '@fairlead/contracts';
import type { ReportProgress } from '../jobs/tasks';
import type { RowErrors } from './row-errors';
import { ImportBatch, type ImportCounts, type ImportState } from './import-batch';
import type { ImportFile, ImportRow } from './import-file';

const PREVIEW_ROWS = 20;
/** The answer travels in one message. */
const MAX_WARNINGS = 1000;
/** Each round takes one more level of a tree whose parents stand below their children. */
const MAX_ROUNDS = 25;

export interface Applying {
  kind: ImportKind;
  file: ImportFile;
  options: ImportOptions;
  rowErrors: RowErrors;
  handle: (batch: ImportBatch<unknown>) => Promise<ImportCounts>;
  report?: ReportProgress;
  /** The rows that an earlier try refused. */
  leftOut: ReadonlySet<number>;
}

type Row = ImportRow<Record<string, unknown>>;
type Shown = ImportResult['preview'][number];

function shown({ columns }: ImportKind, { number, values }: Row): Shown {
  const cells = columns.flatMap(({ field, secret }): [string, unknown][] => {
    const value = values[field];
    if (value === undefined || secret) return [];
    // A row may hold a count or a list, and a preview shows both as text.
    return [[field, typeof value === 'number' || Array.isArray(value) ? [value].flat().join(', ') : value]];
  });
  return { row: number, values: Object.fromEntries(cells) as Shown['values'] };
}

/** The column that decides this is no field of the record, so the importer does not get it. */
function unlessPassedOver({ columns }: ImportKind, row: Row): Row | [] {
  const column = columns.find(({ passOver }) => passOver);
  if (!column) return row;
  const { [column.field]: word, ...values } = row.values;
  return String(word).toLowerCase() === column.passOver ? [] : { ...row, values };
}

/** Hands the file to its importer batch by batch, and refuses it if any row was refused. */
export async function applyFile(applying: Applying): Promise<ImportResult> {
  const { kind, file, options, rowErrors, handle, report, leftOut } = applying;
  const { ignoredColumns } = file;
  const result: ImportResult = {
    dryRun: options.dryRun,
    created: 0,
    updated: 0,
    skipped: 0,
    ignoredColumns,
    preview: [],
  };
  const firstRowWith = new Map<string, number>();
  const gathered: ImportState['gathered'] = {};
  const rowWarnings = new Set<string>();
  let done = 0;

  async function goRound(state: ImportState, only?: ReadonlySet<number>): Promise<void> {
    for await (const rows of file.batches(rowErrors, only ?? { has: (number) => !leftOut.has(number) })) {
      await report?.(done);
      if (result.preview.length === 0) result.preview = rows.slice(0, PREVIEW_ROWS).map((row) => shown(kind, row));
      const standing = rows.flatMap((row) => unlessPassedOver(kind, row));
      const batch = new ImportBatch(standing, options, state);
      const { created, updated, skipped = 0, tokens, warnings = [] } = await handle(batch);
      result.created += created;
      result.updated += updated;
      result.skipped += skipped + rows.length - standing.length;
      if (tokens && !options.dryRun) result.tokens = [...(result.tokens ?? []), ...tokens];
      for (const warning of warnings) rowWarnings.add(warning);
      done += batch.rowValues.length;
    }
  }

  let left: Set<number> | undefined;
  let isLast = false;
  for (let round = 1; left?.size !== 0; round++) {
    const waiting = new Set<number>();
    await goRound({ kind, rowErrors, firstRowWith, gathered, waiting: isLast ? undefined : waiting }, left);
    isLast = round === MAX_ROUNDS || waiting.size === left?.size;
    left = waiting;
  }
  const settled = (await gathered.gathering?.settle()) ?? [];
  if (rowErrors.any) throw rowErrors.toRefusal(file.rowCount);
  const allWarnings = [...file.notes, ...settled, ...rowWarnings];
  if (allWarnings.length === 0) return result;
  const unlisted = allWarnings.length - MAX_WARNINGS;
  return {
    ...result,
    warnings: [...allWarnings.slice(0, MAX_WARNINGS), ...(unlisted > 0 ? [`And ${unlisted} more.`] : [])],
  };
}
