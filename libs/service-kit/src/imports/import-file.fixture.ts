import { type ImportKind, type ImportOptions, openingStockImport } from '@fairlead/contracts';
import { RowErrors } from './row-errors';
import { ImportFile, type ImportRow } from './import-file';

interface Outcome extends Pick<RowErrors, 'errors'> {
  rows: ImportRow<object>[];
  notes: string[];
  code: string;
}

/** For tests: all that an import makes of a file, before any row is applied. */
export async function read(
  content: string | Uint8Array,
  options: Partial<ImportOptions> = {},
  kind: ImportKind = openingStockImport,
): Promise<Outcome> {
  const file = await ImportFile.open(Buffer.from(content), kind, { dryRun: false, ...options });
  const rowErrors = new RowErrors(kind);
  const rows = [];
  for await (const batch of file.batches(rowErrors)) rows.push(...batch);
  return { rows, notes: file.notes, errors: rowErrors.errors, code: rowErrors.toRefusal(file.rowCount).code };
}

export async function valuesOf(...file: Parameters<typeof read>): Promise<object[]> {
  return (await read(...file)).rows.map(({ values }) => values);
}
