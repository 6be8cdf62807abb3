import { type ImportColumn, type ImportKind, isRequired, MAX_IMPORT_ROWS } from '@fairlead/contracts';
import { messageOf } from '../problems/failures';
import { Problem, refused, tooLarge } from '../problems/problem';
import type { Cell, Grid } from './read-workbook';

/** Reports often have a title, a date and blank rows above the header. */
const ROWS_SEARCHED_FOR_HEADER = 25;

export interface Table {
  delimiter?: string;
  headers: string[];
  /** What each header stands for, or undefined for a column that the import has no use for. */
  columns: (ImportColumn | undefined)[];
  rows: { number: number; cells: Cell[] }[];
}

interface HeaderRow extends Pick<Table, 'headers' | 'columns'> {
  grid: Grid;
  index: number;
  matched: number;
}

type Layout = Pick<ImportKind, 'columns' | 'row'>;

function simplify(header: Cell): string {
  return String(header)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function isBlank(cell: Cell | undefined): boolean {
  return String(cell ?? '').trim() === '';
}

function columnFor(header: Cell, { columns }: Layout): ImportColumn | undefined {
  return columns.find((column) =>
    [column.header, column.field, ...(column.aliases ?? [])].map(simplify).includes(simplify(header)),
  );
}

/** A quote left open further down must not hide the header, so a failed read is tried on fewer rows. */
function topRowsOf(grid: Grid): Cell[][] {
  for (const count of [ROWS_SEARCHED_FOR_HEADER, 1]) {
    try {
      return grid.read(count);
    } catch {
      continue;
    }
  }
  return [];
}

function likeliestHeader(grid: Grid, layout: Layout): HeaderRow[] {
  return topRowsOf(grid)
    .map((cells, index) => {
      const columns = cells.map((cell) => columnFor(cell, layout));
      const headers = cells.map((cell) => String(cell).trim());
      return { grid, index, headers, columns, matched: new Set(columns.filter(Boolean)).size };
    })
    .sort((a, b) => b.matched - a.matched)
    .slice(0, 1);
}

function findHeader(grids: Grid[], layout: Layout): HeaderRow {
  const required = layout.columns.filter((column) => isRequired(layout, column));
  const missingFrom = (row?: HeaderRow): ImportColumn[] => required.filter((column) => !row?.columns.includes(column));

  const candidates = grids.flatMap((grid) => likeliestHeader(grid, layout)).sort((a, b) => b.matched - a.matched);
  const [header, rival] = candidates.filter((row) => missingFrom(row).length === 0);
  if (!header) {
    const missing = missingFrom(candidates[0]).map((column) => column.header);
    const row = (candidates[0]?.index ?? 0) + 1;
    throw new Problem(
      422,
      'missing-columns',
      `The file has no column headed ${missing.join(' or ')}. Start from the template.`,
      missing.map((column) => ({ row, column, message: 'This column is missing' })),
    );
  }
  if (rival && rival.grid.name !== header.grid.name) {
    const sheets = `The sheets "${header.grid.name}" and "${rival.grid.name}"`;
    throw refused('several-sheets', `${sheets} both have these columns. Import one sheet at a time.`);
  }

  const twice = header.columns.find((column, index) => column && header.columns.indexOf(column) < index);
  if (twice) throw refused('repeated-column', `Two columns stand for ${twice.header}. Remove or rename one.`);
  return header;
}

/** Finds the header wherever it stands, and returns the rows under it that hold anything. */
export function findTable(grids: Grid[], layout: Layout): Table {
  const { grid, index, headers, columns } = findHeader(grids, layout);

  // Empty rows don't count towards the limit, but reading stops well before a flood of them costs time.
  const maxRowsRead = 2 * MAX_IMPORT_ROWS + ROWS_SEARCHED_FOR_HEADER;
  let all: Cell[][];
  try {
    all = grid.read(maxRowsRead);
  } catch (error) {
    throw refused('unreadable-file', `This is not a readable CSV file. ${messageOf(error)}.`);
  }

  const repeatsHeader = (cells: Cell[]): boolean => headers.every((text, at) => String(cells[at]).trim() === text);
  const rows = all
    .map((cells, at) => ({ number: at + 1, cells }))
    .slice(index + 1)
    .filter(({ cells }) => !cells.every(isBlank) && !repeatsHeader(cells));

  if (rows.length > MAX_IMPORT_ROWS || all.length === maxRowsRead) {
    throw tooLarge('too-many-rows', `A file holds at most ${MAX_IMPORT_ROWS} rows. Split this one.`);
  }
  if (rows.length === 0) throw refused('no-rows', 'The file has no rows under its header.');
  return { delimiter: grid.delimiter, headers, columns, rows };
}
