import { Problem, refused } from '@fairlead/rules';
import { messageOf } from '../../problems/failures';
import { type Grid, type GridRow, isBlank, MAX_COLUMNS, tooManyColumns } from '../grid';
import { type Book, readBook } from './book';
import { cellOf, type StoredCell } from './cells';
import { Parts } from './parts';
import { parserFor, type Visitor } from './xml';

function unreadable(cause: unknown): Problem {
  if (cause instanceof Problem) return cause;
  return refused('unreadable-file', `This is not a readable xlsx file (${messageOf(cause)}). Save it again as xlsx.`);
}

/** The column of AB12 is 28. */
function columnOf(address: string): number {
  let column = 0;
  for (const letter of address.replace(/[^A-Z]/g, '')) column = column * 26 + letter.charCodeAt(0) - 64;
  return column;
}

/** A row or a cell that has no address follows the one before it. */
function rowsInto(rows: GridRow[], book: Book): Visitor {
  let row: GridRow = { number: 0, cells: [] };
  let [stored, column]: [StoredCell, number] = [{ hasFormula: false, text: '' }, 0];
  return {
    open(tag, { r: address = '', t: type, s: style }) {
      if (tag === 'row') [row, column] = [{ number: Number(address) || row.number + 1, cells: [] }, 0];
      if (tag === 'c')
        [stored, column] = [{ type, style, hasFormula: false, text: '' }, columnOf(address) || column + 1];
      if (tag === 'f') stored.hasFormula = true;
    },
    close(tag, text) {
      if (tag === 'row' && row.cells.length > 0) rows.push(row);
      if (tag !== 'c') return;
      stored.text = text;
      const cell = cellOf(stored, book);
      if (isBlank(cell)) return;
      if (column > MAX_COLUMNS) throw tooManyColumns(row.number);
      while (row.cells.length < column) row.cells.push('');
      row.cells[column - 1] = cell;
    },
  };
}

async function* rowsOf(book: Book, xml: AsyncIterable<string>): AsyncIterable<GridRow> {
  const rows: GridRow[] = [];
  const parser = parserFor(rowsInto(rows, book));
  try {
    for await (const piece of xml) {
      parser.write(piece);
      yield* rows.splice(0);
    }
    // This refuses a sheet that is cut short.
    parser.close();
  } catch (error) {
    // The header may be among the rows before the fault.
    yield* rows;
    throw unreadable(error);
  }
}

/**
 * Gives the sheets that are not hidden. The XML is read here, since the streaming reader of exceljs spoils a letter
 * such as ß that two chunks share, and its other reader holds the whole workbook in memory.
 */
export async function readXlsx(file: Buffer): Promise<Grid[]> {
  try {
    const parts = await Parts.of(file);
    const book = await readBook(parts);
    return book.sheets.map(({ name, path }) => ({ sheet: name, rows: () => rowsOf(book, parts.stream(path)) }));
  } catch (error) {
    throw unreadable(error);
  }
}
