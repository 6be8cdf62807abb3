import { type ImportColumn, type ImportKind, isRequired, type TableChoice } from '@fairlead/contracts';
import { malformed, Problem, refused } from '@fairlead/rules';
import { type Cell, type Grid, type GridRow, isBlank, textOf } from './grid';

/** Reports often have a title, a date and blank rows above the header. */
const ROWS_SEARCHED_FOR_HEADER = 25;

export type Layout = Pick<ImportKind, 'columns' | 'row'>;

export interface Table {
  grid: Grid;
  headerRow: number;
  headers: string[];
  /** What each header stands for, or undefined for a column that the import has no use for. */
  columns: (ImportColumn | undefined)[];
  /** The grid's first rows, the header among them. */
  top: GridRow[];
}

export function simplify(header: string): string {
  return header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export function namesOf({ header, field, aliases = [] }: ImportColumn): string[] {
  return [header, field, ...aliases];
}

/** A fault further down must not hide the header, nor one that comes of trying the wrong delimiter. */
async function topOf(grid: Grid, faults: unknown[]): Promise<GridRow[]> {
  const top: GridRow[] = [];
  try {
    for await (const row of grid.rows()) {
      if (top.push(row) === ROWS_SEARCHED_FOR_HEADER) break;
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    faults.push(error);
  }
  return top;
}

function merit({ columns, headers }: Table): [matched: number, width: number] {
  return [new Set(columns.filter(Boolean)).size, headers.filter(Boolean).length];
}

function likeliestFirst(a: Table, b: Table): number {
  const [[matchedA, widthA], [matchedB, widthB]] = [merit(a), merit(b)];
  return matchedB - matchedA || widthB - widthA;
}

/** The likeliest header of each grid, best first: the row with most known names, or else the first of the widest. */
export async function possibleTables(
  grids: Grid[],
  layout: Layout,
  { sheet, headerRow }: TableChoice,
): Promise<Table[]> {
  const wanted = grids.filter((grid) => sheet === undefined || grid.sheet === sheet);
  if (sheet !== undefined && wanted.length === 0) throw refused('no-such-sheet', `The file has no sheet "${sheet}".`);

  const named = layout.columns.flatMap((column) => namesOf(column).map((name) => [simplify(name), column] as const));
  const byName = new Map(named.toReversed());
  const faults: unknown[] = [];
  const tables: Table[] = [];
  for (const grid of wanted) {
    const top = await topOf(grid, faults);
    const candidates = top
      .filter(({ number }) => number === (headerRow ?? number))
      .map(({ number, cells }): Table => {
        const headers = cells.map(textOf);
        return { grid, top, headerRow: number, headers, columns: headers.map((text) => byName.get(simplify(text))) };
      });
    tables.push(...candidates.sort(likeliestFirst).slice(0, 1));
  }
  if (tables.length === 0 && faults.length > 0) throw faults[0];
  return tables.sort(likeliestFirst);
}

function matchedAs(table: Table, fields: string, layout: Layout): Table {
  const columns = fields.split(',').map((field) => {
    const column = layout.columns.find((each) => each.field === field);
    if (column || field === '') return column;
    const known = layout.columns.map((each) => each.field).join(', ');
    throw malformed('unknown-column', `This import has no field "${field}". It has ${known}.`, 'columns');
  });
  return { ...table, columns: table.headers.map((_header, at) => columns[at]) };
}

/** Finds the header wherever it stands, unless the file's owner has said where it is and what it means. */
export async function findTable(
  grids: Grid[],
  layout: Layout,
  choice: TableChoice & { columns?: string },
): Promise<Table> {
  const required = layout.columns.filter((column) => isRequired(layout, column));
  const missingFrom = (table?: Table): ImportColumn[] => required.filter((column) => !table?.columns.includes(column));

  const guessed = await possibleTables(grids, layout, choice);
  const tables = guessed.map((table) => (choice.columns ? matchedAs(table, choice.columns, layout) : table));
  const [table, rival] = tables.filter((each) => missingFrom(each).length === 0);
  if (!table) {
    const missing = missingFrom(tables[0]).map((column) => column.header);
    throw new Problem(
      422,
      'missing-columns',
      `The file has no column headed ${missing.join(' or ')}. Match its columns, or start from the template.`,
      missing.map((column) => ({ row: tables[0]?.headerRow ?? 1, column, message: 'This column is missing' })),
    );
  }
  if (rival && rival.grid.sheet !== table.grid.sheet) {
    const sheets = `The sheets "${table.grid.sheet}" and "${rival.grid.sheet}"`;
    throw refused('several-sheets', `${sheets} both have these columns. Say which sheet to import.`);
  }

  const twice = table.columns.find((column, index) => column && table.columns.indexOf(column) < index);
  if (twice) throw refused('repeated-column', `Two columns stand for ${twice.header}. Remove or rename one.`);
  return table;
}

/** The rows under the header. A printed report may repeat that on each page, and a table from a chat ends in a fence. */
export async function* rowsUnder({ grid, headerRow, headers }: Table): AsyncIterable<GridRow> {
  const repeatsHeader = (cells: Cell[]): boolean => headers.every((text, at) => textOf(cells[at]) === text);
  const isFence = (cells: Cell[]): boolean => cells.length === 1 && textOf(cells[0]) === '```';
  for await (const row of grid.rows()) {
    if (row.number > headerRow && !repeatsHeader(row.cells) && !isFence(row.cells)) yield row;
  }
}

export function overflows({ headers, columns }: Table, cells: Cell[]): boolean {
  const width = headers.findLastIndex((header, at) => header !== '' || columns[at]) + 1;
  return !cells.slice(width).every(isBlank);
}
