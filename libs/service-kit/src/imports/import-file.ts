import {
  codesByName,
  FAULTS_HEADER,
  type ImportColumn,
  type ImportKind,
  type UnknownValue,
  type ImportOptions,
  MAX_LINES,
} from '@fairlead/contracts';
import { refused, tooLarge } from '@fairlead/rules';
import type { z } from 'zod';
import { findTable, overflows, rowsUnder, type Table } from '../sheets/find-table';
import { type GridRow, textOf } from '../sheets/grid';
import { readWorkbook } from '../sheets/read-workbook';
import { namesUnits, totalsIn } from '../sheets/totals';
import { CellReader } from './cell-reader';
import { RowErrors } from './row-errors';
import { ValueMatching } from './value-matching';

const BATCH_ROWS = MAX_LINES;
const TOTALS_NAMED = 20;
const MAX_NAME_LENGTH = 200;

export interface ImportRow<Values> {
  /** As a spreadsheet shows it. */
  number: number;
  values: Values;
}

type Fields = Record<string, unknown>;
type Mention = string | readonly string[] | null | undefined;

/** The rows with one key make one document, whatever its case. */
export function documentKey(values: unknown, field: string): string {
  return String((values as Fields)[field]).toLowerCase();
}

function totalsInWords(rows: number[]): string[] {
  if (rows.length < 2) return rows.map((row) => `Row ${row} holds totals, and is left out.`);
  const more = rows.length > TOTALS_NAMED ? ` and ${rows.length - TOTALS_NAMED} more` : '';
  return [`Rows ${rows.slice(0, TOTALS_NAMED).join(', ')}${more} hold totals, and are left out.`];
}

/** What a refused cell could be matched to: one of its column's words, or a record if it is too long for a code. */
function soughtFor(
  issue: z.core.$ZodIssue,
  { field, choices }: ImportColumn,
): Pick<UnknownValue, 'noun' | 'choices'> | undefined {
  if (choices) return { choices: [...choices] };
  if (issue.code === 'invalid_value') return { choices: issue.values.map(String) };
  if (issue.code !== 'too_big' || !(field in codesByName)) return undefined;
  return { noun: field === 'crewCode' ? 'person' : field.replace(/Code$/, '') };
}

/** A file as people save it, giving rows that pass the same checks as the form. It holds one batch at a time. */
export class ImportFile<Row = Fields> {
  private constructor(
    private readonly kind: ImportKind,
    readonly table: Table,
    private readonly reader: CellReader,
    readonly valueMatching: ValueMatching,
    readonly rowCount: number,
    private readonly totalsRows: ReadonlySet<number>,
    /** Zero where there is none. */
    private readonly unitsRow: number,
    /** The different cells of each column that names records. */
    private readonly namingCells: ReadonlyMap<string, Set<string>>,
  ) {}

  /** Goes through the file once, to count its rows and to see how it writes numbers and dates. */
  static async open(content: Buffer, kind: ImportKind, options: ImportOptions): Promise<ImportFile> {
    const table = await findTable(await readWorkbook(content, options.encoding), kind, options);
    const reader = new CellReader(kind, options, table.grid.delimiter);
    const valueMatching = new ValueMatching(options.values);

    const totalsRows = new Set<number>();
    const namingCells = new Map(Object.keys(codesByName).map((field) => [field, new Set<string>()]));
    let [rows, unitsRow] = [0, 0];
    let totalsIfLast: number | undefined;
    for await (const { number, cells } of rowsUnder(table)) {
      if (rows === 0 && !unitsRow && namesUnits(table, cells)) {
        unitsRow = number;
        continue;
      }
      const totals = totalsIn(table, cells);
      if (totals === 'surely') totalsRows.add(number);
      totalsIfLast = totals === 'if-last' ? number : undefined;
      if (++rows > kind.maxRows + (totals ? 1 : 0)) {
        throw tooLarge('too-many-rows', `A file holds at most ${kind.maxRows} rows. Split this one.`);
      }
      if (overflows(table, cells)) continue;
      table.columns.forEach((column, at) => {
        if (!column) return;
        reader.see(cells[at], column);
        namingCells.get(column.field)?.add(textOf(cells[at]));
      });
    }
    if (totalsIfLast && rows > 1) totalsRows.add(totalsIfLast);
    if (rows === totalsRows.size) throw refused('no-rows', 'The file has no rows under its header.');
    return new ImportFile(
      kind,
      table,
      reader,
      valueMatching,
      rows - totalsRows.size,
      totalsRows,
      unitsRow,
      namingCells,
    );
  }

  /** What was made of the file that its owner may not expect. */
  get notes(): string[] {
    const units = this.unitsRow ? [`Row ${this.unitsRow} names units, and is left out. No figure is converted.`] : [];
    return [...totalsInWords([...this.totalsRows]), ...units, ...this.reader.notes, ...this.valueMatching.notes];
  }

  get ignoredColumns(): string[] {
    const { headers, columns } = this.table;
    return headers
      .filter((header, at) => header && header !== FAULTS_HEADER && !columns[at])
      .map((header) => header.slice(0, 200));
  }

  /** Each different text that may be a code or a name, in a column that names records. */
  textsUnder(field: string): string[] {
    const column = this.table.columns.find((each) => each?.field === field);
    if (!column) return [];
    return [...(this.namingCells.get(field) ?? [])].flatMap((cell) => {
      const reading = this.reader.read(cell, column);
      const text = 'value' in reading ? reading.value : undefined;
      return typeof text === 'string' && text.length <= MAX_NAME_LENGTH && !/\p{C}/u.test(text) ? text : [];
    });
  }

  /** The well-formed rows, or those of them with these numbers. The lines of a document stay in one batch. */
  async *batches(rowErrors: RowErrors, only?: Pick<ReadonlySet<number>, 'has'>): AsyncIterable<ImportRow<Row>[]> {
    let batch: ImportRow<Row>[] = [];
    for await (const cells of rowsUnder(this.table)) {
      if (rowErrors.isFull) return;
      if (this.totalsRows.has(cells.number) || cells.number === this.unitsRow) continue;
      const row = only?.has(cells.number) === false ? undefined : this.check(cells, rowErrors);
      if (!row) continue;
      if (batch.length >= BATCH_ROWS && !this.continues(batch, row)) {
        yield batch;
        batch = [];
      }
      batch.push(row);
    }
    if (batch.length > 0) yield batch;
  }

  /** For a preparing step: each different text that the rows have, such as the codes to ask another service about. */
  async mentioned<Name extends string>(pick: (row: Row) => Record<Name, Mention>): Promise<(name: Name) => string[]> {
    const found = new Map<string, Set<string>>();
    for await (const batch of this.batches(new RowErrors(this.kind))) {
      for (const [name, mention] of batch.flatMap(({ values }) => Object.entries<Mention>(pick(values)))) {
        const texts = found.get(name) ?? new Set();
        [mention ?? []].flat().forEach((text) => texts.add(text));
        found.set(name, texts);
      }
    }
    return (name) => [...(found.get(name) ?? [])];
  }

  private continues(batch: ImportRow<Row>[], { values }: ImportRow<Row>): boolean {
    const { documentBy } = this.kind;
    if (!documentBy || batch.length > BATCH_ROWS + MAX_LINES) return false;
    return documentKey(batch.at(-1)?.values, documentBy) === documentKey(values, documentBy);
  }

  private check({ number, cells }: GridRow, rowErrors: RowErrors): ImportRow<Row> | undefined {
    const { table } = this;
    if (overflows(table, cells)) {
      const message = 'This row has more cells than the header. Put quotes around a value that holds the separator';
      rowErrors.add(number, table.columns.findLast(Boolean)?.field, message);
      return undefined;
    }

    const values: Fields = {};
    const faulty = new Set<unknown>();
    table.columns.forEach((column, at) => {
      if (!column) return;
      const reading = this.reader.read(cells[at], column);
      if ('value' in reading) {
        values[column.field] = this.valueMatching.read(column, reading.value);
      } else {
        rowErrors.add(number, column.field, reading.error, reading.open);
        faulty.add(column.field);
      }
    });

    const checked = this.kind.row.safeParse(values);
    for (const issue of checked.error?.issues ?? []) {
      const { path, message } = issue;
      const column = path.length === 1 ? table.columns.find((each) => each?.field === path[0]) : undefined;
      const sought = column && soughtFor(issue, column);
      if (sought) rowErrors.noteUnknown(column.field, values, sought);
      if (!faulty.has(path[0])) rowErrors.add(number, path[0], message);
      faulty.add(path[0]);
    }
    return faulty.size === 0 ? { number, values: checked.data as Row } : undefined;
  }
}
