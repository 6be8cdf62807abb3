import { once } from 'node:events';
import { PassThrough, Readable, type Writable } from 'node:stream';
import { inWords, type Sheet, type SheetColumn, type SheetFormat } from '@fairlead/contracts';
import { stringify } from 'csv-stringify/sync';
import type { CellValue, stream as excelStream, Worksheet } from 'exceljs';
import { escapeFormula } from './formulas';

/** A worksheet holds 1,048,576 rows with its header. The rest go on to another. */
const ROWS_IN_A_WORKSHEET = 1_000_000;

/** The text format keeps the leading zeros of codes that are typed in later. */
const CELL_FORMATS = { number: 'General', amount: '#,##0.00#', date: 'yyyy-mm-dd', 'yes-no': '@', word: '@' };

type Value = string | number | boolean | string[] | null | undefined;
export type SheetRow = Record<string, Value>;
export type Pages = AsyncIterable<SheetRow[]> | SheetRow[][];

function toText(value: Value, { type }: SheetColumn): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.join(', ');
  const text = String(value ?? '');
  return type === 'word' ? inWords(text) : text;
}

export function holdsFigures({ type }: SheetColumn): boolean {
  return type === 'number' || type === 'amount';
}

function toCsvCell(row: SheetRow, column: SheetColumn): string {
  const text = toText(row[column.field], column);
  return holdsFigures(column) ? text : escapeFormula(text);
}

function toXlsxCell(row: SheetRow, column: SheetColumn): CellValue {
  const text = toText(row[column.field], column);
  if (text === '') return null;
  if (holdsFigures(column)) return Number(text);
  return column.type === 'date' ? new Date(text) : text;
}

async function* csvChunks({ columns }: Sheet, pages: Pages): AsyncIterable<string> {
  const options = { record_delimiter: 'windows', quoted_match: /[\r\n]/ } as const;
  // Without the byte-order mark, Excel reads accents in the machine's own code page.
  yield stringify([columns.map(({ header }) => escapeFormula(header))], { ...options, bom: true });
  for await (const rows of pages) {
    yield stringify(
      rows.map((row) => columns.map((column) => toCsvCell(row, column))),
      options,
    );
  }
}

function addWorksheet(workbook: excelStream.xlsx.WorkbookWriter, name: string, columns: Sheet['columns']): Worksheet {
  const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
  sheet.columns = columns.map(({ header, type }) => ({
    header,
    width: 20,
    style: { numFmt: CELL_FORMATS[type ?? 'word'] },
  }));
  sheet.getRow(1).font = { bold: true };
  return sheet;
}

function writeRow(sheet: Worksheet, values: CellValue[]): void {
  const row = sheet.addRow(values);
  // The writer remembers a style by its object, and would work out each cell's own copy afresh.
  row.eachCell((cell, column) => (cell.style = sheet.getColumn(column).style));
  row.commit();
}

/** The writer pours a worksheet into this without waiting, so rows would pile up here when compressing is slower. */
function intakeOf(sheet: Worksheet): Writable {
  return (sheet as unknown as { stream: { pipes: [Writable] } }).stream.pipes[0];
}

async function writeXlsx({ name, columns }: Sheet, pages: Pages, stream: PassThrough): Promise<void> {
  const abandoned = new AbortController();
  stream.once('close', () => abandoned.abort());

  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true });
  let sheet = addWorksheet(workbook, inWords(name), columns);
  let written = 0;
  for await (const rows of pages) {
    for (const row of rows) {
      if (written > 0 && written % ROWS_IN_A_WORKSHEET === 0) {
        sheet.commit();
        sheet = addWorksheet(workbook, `${inWords(name)} ${written / ROWS_IN_A_WORKSHEET + 1}`, columns);
      }
      writeRow(
        sheet,
        columns.map((column) => toXlsxCell(row, column)),
      );
      written += 1;
    }
    abandoned.signal.throwIfAborted();
    for (const outlet of [intakeOf(sheet), stream]) {
      const isFull = !outlet.write('');
      if (isFull) await once(outlet, 'drain', { signal: abandoned.signal });
    }
  }
  await workbook.commit();
}

/** Streams pages of rows as a file, asking for each page only as fast as the reader takes it. */
export function writeSheet(sheet: Sheet, format: SheetFormat, pages: Pages): Readable {
  if (format === 'csv') return Readable.from(csvChunks(sheet, pages));

  const stream = new PassThrough();
  writeXlsx(sheet, pages, stream).catch((error: unknown) => stream.destroy(error as Error));
  return stream;
}
