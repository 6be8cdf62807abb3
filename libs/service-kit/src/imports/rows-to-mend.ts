import { FAULTS_HEADER, type FieldError, type ImportKind, type StoredFile } from '@fairlead/contracts';
import type { FileStore } from '../files/file-store';
import { rowsUnder, type Table } from '../sheets/find-table';
import { type Cell, textOf } from '../sheets/grid';
import { handOverSheet } from '../sheets/hand-over-sheet';

/** Refused rows as the file had them. The first cell of each says what is wrong. */
export interface RowsToMend {
  headers: string[];
  rows: { number: number; cells: string[] }[];
}

const WITH_ITS_DOCUMENT = 'Left out with another line of the same document';

function faultsByRow(errors: readonly FieldError[]): Map<number | undefined, string> {
  const faults = new Map<number | undefined, string>();
  for (const { row, column, message } of errors) {
    faults.set(row, [faults.get(row), column ? `${column}: ${message}` : message].filter(Boolean).join(' | '));
  }
  return faults;
}

/** A document goes in whole or not at all, so all of its lines come back with one that was refused. */
export async function rowsToMend(
  table: Table,
  { documentBy }: ImportKind,
  errors: readonly FieldError[],
): Promise<RowsToMend> {
  const faults = faultsByRow(errors);
  const keyAt = table.columns.findIndex((column) => column && column.field === documentBy);
  const documentOf = (cells: Cell[]): string => textOf(cells[keyAt]).toLowerCase();
  const refusedDocuments = new Set<string>();
  for await (const { number, cells } of documentBy ? rowsUnder(table) : []) {
    if (faults.has(number)) refusedDocuments.add(documentOf(cells));
  }

  // A file that comes back a second time gets no second column of faults.
  const first = table.headers[0] === FAULTS_HEADER ? 1 : 0;
  const rows: RowsToMend['rows'] = [];
  for await (const { number, cells } of rowsUnder(table)) {
    if (!faults.has(number) && !refusedDocuments.has(documentOf(cells))) continue;
    const texts = Array.from(cells, (cell, at) => (table.columns[at]?.secret ? '' : textOf(cell)));
    rows.push({ number, cells: [faults.get(number) ?? WITH_ITS_DOCUMENT, ...texts.slice(first)] });
  }
  return { headers: [FAULTS_HEADER, ...table.headers.slice(first)], rows };
}

/** A workbook of text cells. In a CSV file, another delimiter than the original's would change how 1.234 is read. */
export function handOverRowsToMend(files: FileStore, name: string, { headers, rows }: RowsToMend): Promise<StoredFile> {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), headers.length);
  const columns = Array.from({ length: width }, (_, at) => ({ header: headers[at] ?? '', field: String(at) }));
  return handOverSheet(files, { name, columns }, 'xlsx', [
    rows.map(({ cells }) => Object.fromEntries(cells.entries())),
  ]);
}
