import {
  customisedByImport,
  customKeyIn,
  type ImportKind,
  namingField,
  type SentCustomValues,
} from '@fairlead/contracts';
import type { Problem } from '@fairlead/rules';
import type { ImportBatch, ImportCounts } from '../imports/import-batch';
import type { RecordEntity } from '../records/record.entity';
import type { UnitOfWork } from '../work/unit-of-work';
import { EnteredValues } from './entered-values';

/** What a file calls a record. */
function nameOf(record: RecordEntity): string {
  const { code, formerNumber, number } = record as Partial<Record<'code' | 'formerNumber' | 'number', string | null>>;
  return (code ?? formerNumber ?? number ?? '').toLowerCase();
}

function nameIn(row: unknown, kind: ImportKind): string {
  return String((row as Record<string, unknown>)[namingField(kind)]).toLowerCase();
}

/** Takes the custom cells out of the rows. Of a document's lines, the first that fills a cell gives its value. */
function takeCustomCells(kind: ImportKind, rows: Record<string, unknown>[]): Map<string, SentCustomValues> {
  const taken = new Map<string, SentCustomValues>();
  for (const row of rows) {
    const name = nameIn(row, kind);
    for (const [path, value] of Object.entries(row)) {
      const key = customKeyIn(path);
      if (key === undefined) continue;
      const earlier = taken.get(name);
      if (value !== undefined) taken.set(name, { ...earlier, [key]: earlier?.[key] ?? (value as string | null) });
      Reflect.deleteProperty(row, path);
    }
  }
  return taken;
}

/** Lets an importer take a batch, and stores its custom cells with the records that the importer saves. */
export async function importCustomCells(
  kind: ImportKind,
  batch: ImportBatch<unknown>,
  work: UnitOfWork,
  handle: () => Promise<ImportCounts>,
): Promise<ImportCounts> {
  const type = customisedByImport(kind);
  if (!type) return handle();

  const waiting = takeCustomCells(kind, batch.rowValues as Record<string, unknown>[]);
  work.customValues = undefined;
  if (waiting.size === 0) return handle();

  const refusals = new Map<string, Problem>();
  work.customValues = Object.assign(new EnteredValues(work.caller, type, waiting, nameOf), { refusals });
  const counts = await handle();
  await batch.accept((row) => {
    const refusal = refusals.get(nameIn(row, kind));
    if (refusal) throw refusal;
  });

  const isLeftOut = [...waiting.values()].some((values) => Object.values(values).some((value) => value !== null));
  if (!isLeftOut || !counts.skipped) return counts;
  const warning = 'A row that is skipped leaves its record as it is, with the custom values that it has.';
  return { ...counts, warnings: [...(counts.warnings ?? []), warning] };
}
