import type { FieldError, ImportColumn, ImportKind, ImportOptions } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { z } from 'zod';
import { DateReader } from '../sheets/dates';
import { findTable, isBlank, type Table } from '../sheets/find-table';
import { undoDisarm } from '../sheets/formulas';
import { NumberReader } from '../sheets/numbers';
import { type Cell, readWorkbook } from '../sheets/read-workbook';

export interface ImportRow<Values> {
  /** As a spreadsheet shows it. */
  number: number;
  values: Values;
}

export interface ReadFile {
  rowCount: number;
  /** The rows whose cells are all well formed. */
  rows: ImportRow<Record<string, unknown>>[];
  errors: FieldError[];
  ambiguousNumbers: boolean;
  ambiguousDates: boolean;
  ignoredColumns: string[];
}

interface Readers {
  numbers: NumberReader;
  dates: DateReader;
}

type Reading = { value: unknown } | { error: string; ambiguous?: true };

const YES = new Set(['yes', 'y', 'true', '1', 'x']);
const NO = new Set(['no', 'n', 'false', '0']);

function readCell(cell: Cell, { type }: ImportColumn, { numbers, dates }: Readers): Reading {
  const text = typeof cell === 'string' ? cell.replace(/[\u200b\ufeff]/g, '').trim() : plain(cell);
  if (type === 'number') return typeof cell === 'string' ? numbers.read(text) : { value: text };
  if (type === 'date') return dates.read(text);
  if (type !== 'yes-no') return { value: undoDisarm(text).replace(/\s*[\r\n]\s*|\u00a0/g, ' ') };

  const word = text.toLowerCase();
  return YES.has(word) || NO.has(word) ? { value: YES.has(word) } : { error: `"${text}" is neither yes nor no` };
}

function readersFor({ columns, rows, delimiter }: Table, { decimalMark, dateOrder }: ImportOptions): Readers {
  const typed = (type: ImportColumn['type']): string[] =>
    rows.flatMap(({ cells }) =>
      cells.filter((cell, at): cell is string => columns[at]?.type === type && typeof cell === 'string'),
    );
  return {
    numbers: new NumberReader(typed('number'), { stated: decimalMark, delimiter }),
    dates: new DateReader(typed('date'), dateOrder),
  };
}

/** Turns a file, as people save it, into rows that pass the same checks as the form. */
export async function readImport(file: Buffer, kind: ImportKind, options: ImportOptions): Promise<ReadFile> {
  const table = findTable(await readWorkbook(file), kind);
  const readers = readersFor(table, options);
  const width = table.headers.findLastIndex(Boolean) + 1;
  // An empty cell clears a field that may be empty, and leaves any other as it is.
  const whenBlank = table.columns.map((column) =>
    column && z.safeParse(kind.row.shape[column.field] as z.ZodType, null).success ? null : undefined,
  );

  const read: ReadFile = {
    rowCount: table.rows.length,
    rows: [],
    errors: [],
    ambiguousNumbers: false,
    ambiguousDates: false,
    ignoredColumns: table.headers.filter((header, at) => header && !table.columns[at]),
  };

  for (const { number, cells } of table.rows) {
    if (!cells.slice(width).every(isBlank)) {
      const message = 'This row has more cells than the header. Put quotes around a value that holds the separator';
      read.errors.push({ row: number, column: table.headers[width - 1], message });
      continue;
    }

    const values: Record<string, unknown> = {};
    const faults = new Map<unknown, string>();
    table.columns.forEach((column, at) => {
      if (!column) return;
      const cell = cells[at] ?? '';
      const reading = isBlank(cell) ? { value: whenBlank[at] } : readCell(cell, column, readers);
      if ('value' in reading) values[column.field] = reading.value;
      else faults.set(column.field, reading.error);
      if ('ambiguous' in reading) read[column.type === 'date' ? 'ambiguousDates' : 'ambiguousNumbers'] = true;
    });

    const checked = kind.row.safeParse(values);
    for (const { path, message } of checked.error?.issues ?? []) {
      if (!faults.has(path[0])) faults.set(path[0], message);
    }
    if (checked.success && faults.size === 0) read.rows.push({ number, values: checked.data });
    for (const [field, message] of faults) read.errors.push({ row: number, column: headerOf(kind, field), message });
  }
  return read;
}

export function headerOf({ columns }: Pick<ImportKind, 'columns'>, field: unknown): string | undefined {
  return columns.find((column) => column.field === field)?.header;
}
