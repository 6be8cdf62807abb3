import { posix } from 'node:path';
import type { Row } from 'exceljs';
import WorksheetReader from 'exceljs/lib/stream/xlsx/worksheet-reader.js';
import Workbook from 'exceljs/lib/xlsx/xform/book/workbook-xform.js';
import Relationships from 'exceljs/lib/xlsx/xform/core/relationships-xform.js';
import SharedStrings from 'exceljs/lib/xlsx/xform/strings/shared-strings-xform.js';
import Styles from 'exceljs/lib/xlsx/xform/style/styles-xform.js';
import { messageOf } from '../../problems/failures';
import { Problem, refused } from '../../problems/problem';
import { type Cell, type Grid, type GridRow, isBlank, MAX_COLUMNS, tooManyColumns } from '../grid';
import { cellOf } from './cells';
import { Parts } from './parts';

/** What the sheets of a workbook share, as exceljs wants it. */
interface Book {
  sharedStrings: unknown[];
  styles: Styles;
  properties: { model: { date1904?: boolean } };
}

function unreadable(cause: unknown): Problem {
  if (cause instanceof Problem) return cause;
  return refused('unreadable-file', `This is not a readable xlsx file (${messageOf(cause)}). Save it again as xlsx.`);
}

function cellsOf(row: Row, { properties }: Book): Cell[] {
  const cells: Cell[] = [];
  row.eachCell((stored, column) => {
    const cell = cellOf(stored, properties.model.date1904);
    if (isBlank(cell)) return;
    if (column > MAX_COLUMNS) throw tooManyColumns(row.number);
    while (cells.length < column - 1) cells.push('');
    cells.push(cell);
  });
  return cells;
}

async function* rowsOf(workbook: Book, iterator: AsyncIterable<string>): AsyncIterable<GridRow> {
  try {
    for await (const row of new WorksheetReader({ workbook, iterator, options: { worksheets: 'emit' } })) {
      const cells = cellsOf(row, workbook);
      if (cells.length > 0) yield { number: row.number, cells };
    }
  } catch (error) {
    throw unreadable(error);
  }
}

async function sheetsOf(parts: Parts): Promise<Grid[]> {
  const { sheets, properties } = await new Workbook().parseStream(parts.toKeep('xl/workbook.xml'));
  const book: Book = { sharedStrings: [], styles: new Styles(), properties: { model: properties } };
  book.styles.init();

  const worksheets = new Map<string, string>();
  for (const link of await new Relationships().parseStream(parts.toKeep('xl/_rels/workbook.xml.rels'))) {
    const [type, path] = [posix.basename(link.Type), posix.resolve('/xl', link.Target).slice(1)];
    if (type === 'worksheet') worksheets.set(link.Id, path);
    if (type === 'styles') await book.styles.parseStream(parts.toKeep(path));
    if (type === 'sharedStrings')
      book.sharedStrings = (await new SharedStrings().parseStream(parts.toKeep(path))).values;
  }

  return sheets.flatMap(({ name, state = 'visible', rId }) => {
    const path = worksheets.get(rId);
    return path && state === 'visible'
      ? { sheet: name, rows: () => rowsOf(book, parts.stream(path, '</worksheet>')) }
      : [];
  });
}

/**
 * Gives the sheets that are not hidden. The parsers of exceljs get each part as text, since its own `WorkbookReader`
 * decodes every chunk apart, which spoils a letter such as ß that two chunks share.
 */
export async function readXlsx(file: Buffer): Promise<Grid[]> {
  try {
    return await sheetsOf(await Parts.of(file));
  } catch (error) {
    throw unreadable(error);
  }
}
