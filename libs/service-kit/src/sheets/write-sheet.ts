import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { inWords, type Sheet, type SheetColumn, type SheetFormat } from '@fairlead/contracts';
import { stringify } from 'csv-stringify/sync';
import type { CellValue } from 'exceljs';
import { disarm } from './formulas';

type Value = string | boolean | string[] | null | undefined;
export type SheetRow = Record<string, Value>;
type Pages = AsyncIterable<SheetRow[]> | SheetRow[][];

function toText(value: Value, { type }: SheetColumn): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.join(', ');
  return type === 'word' ? inWords(value ?? '') : (value ?? '');
}

function toCsvCell(row: SheetRow, column: SheetColumn): string {
  const text = toText(row[column.field], column);
  return column.type === 'number' ? text : disarm(text);
}

function toXlsxCell(row: SheetRow, column: SheetColumn): CellValue {
  const text = toText(row[column.field], column);
  if (text === '') return null;
  if (column.type === 'number') return Number(text);
  return column.type === 'date' ? new Date(text) : text;
}

async function* csvChunks({ columns }: Sheet, pages: Pages): AsyncIterable<string> {
  const options = { record_delimiter: 'windows', quoted_match: /[\r\n]/ } as const;
  // Without the byte-order mark, Excel reads accents in the machine's own code page.
  yield stringify([columns.map(({ header }) => disarm(header))], { ...options, bom: true });
  for await (const rows of pages) {
    yield stringify(
      rows.map((row) => columns.map((column) => toCsvCell(row, column))),
      options,
    );
  }
}

async function writeXlsx({ name, columns }: Sheet, pages: Pages, stream: PassThrough): Promise<void> {
  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true });
  const sheet = workbook.addWorksheet(inWords(name), { views: [{ state: 'frozen', ySplit: 1 }] });
  // The text format keeps the leading zeros of codes that are typed in later.
  const formats = { number: 'General', date: 'yyyy-mm-dd', 'yes-no': '@', word: '@' };
  sheet.columns = columns.map(({ header, type }) => ({
    header,
    width: 20,
    style: { numFmt: formats[type ?? 'word'] },
  }));
  sheet.getRow(1).font = { bold: true };

  const abandoned = new AbortController();
  stream.once('close', () => abandoned.abort());
  for await (const rows of pages) {
    rows.forEach((row) => sheet.addRow(columns.map((column) => toXlsxCell(row, column))).commit());
    abandoned.signal.throwIfAborted();
    if (stream.writableNeedDrain) await once(stream, 'drain', { signal: abandoned.signal });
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
