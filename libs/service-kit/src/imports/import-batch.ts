import { type ImportKind, type ImportResult, MAX_LINES } from '@fairlead/contracts';
import { Problem, refused } from '@fairlead/rules';
import type { z } from 'zod';
import { ChangedMeanwhile } from '../problems/failures';
import { documentKey, type ImportFile, type ImportRow } from './import-file';
import type { RowErrors } from './row-errors';

export type ImportCounts = Pick<ImportResult, 'created' | 'updated'> &
  Partial<Pick<ImportResult, 'skipped' | 'tokens' | 'warnings'>>;

export type Outcome = 'created' | 'updated' | 'skipped';

export function countsOf(outcomes: readonly Outcome[]): ImportCounts {
  const count = (wanted: Outcome): number => outcomes.filter((outcome) => outcome === wanted).length;
  return { created: count('created'), updated: count('updated'), skipped: count('skipped') };
}

/** What an importer gathers from all of a file's batches, and settles once the last has gone in. */
export interface Gathering {
  /** Gives what the file's owner should be warned of. */
  settle(): Promise<string[]>;
}

/** What the batches of one file share. */
export interface ImportState {
  kind: ImportKind;
  rowErrors: RowErrors;
  firstRowWith: Map<string, number>;
  gathered: { gathering?: Gathering };
  /** The rows that wait for the next round through the file. There is none in the last round. */
  waiting?: Set<number>;
}

export type RowOf<Kind extends ImportKind> = z.output<Kind['row']>;
export type FileOf<Kind extends ImportKind> = ImportFile<RowOf<Kind>>;
export type BatchOf<Kind extends ImportKind> = ImportBatch<RowOf<Kind>, z.output<Kind['upload']['input']>>;

/** Some of a file's rows. All of a file's batches run in one transaction, which any refused row undoes. */
export class ImportBatch<Row, Options = unknown> {
  constructor(
    private rows: ImportRow<Row>[],
    readonly options: Options,
    private readonly state: ImportState,
  ) {}

  get rowValues(): Row[] {
    return this.rows.map(({ values }) => values);
  }

  column<Field extends keyof Row>(field: Field): Row[Field][] {
    return this.rowValues.map((values) => values[field]);
  }

  /** Takes out the rows that name a record which is not there yet. They come again after the rest of the file. */
  putOff(waits: (row: Row) => boolean): void {
    const { waiting } = this.state;
    if (!waiting) return;
    this.rows.filter(({ values }) => waits(values)).forEach(({ number }) => waiting.add(number));
    this.rows = this.rows.filter(({ number }) => !waiting.has(number));
  }

  /** Maps the rows. A row that breaks a rule is reported under the field that the rule names, and left out. */
  async accept<Result>(take: (row: Row, number: number) => Result | Promise<Result>): Promise<Result[]> {
    const results: Result[] = [];
    for (const { values, number } of this.rows) {
      try {
        results.push(await take(values, number));
      } catch (error) {
        this.report(error, [number]);
      }
    }
    return results;
  }

  /**
   * Maps the documents, each of which is a run of rows, one for each line. A field of its heading may be repeated on
   * every line or given on one.
   */
  async acceptDocuments<Result>(
    headingFields: readonly (keyof Row & string)[],
    take: (heading: Row, lines: Row[]) => Promise<Result>,
  ): Promise<Result[]> {
    const by = this.state.kind.documentBy ?? '';
    const results: Result[] = [];
    for (const rows of this.runsBy(by)) {
      const [{ number, values }] = rows;
      const lines = rows.map((row) => row.values);
      try {
        this.assertFirst(number, documentKey(values, by), by as keyof Row & string, 'Put its lines together.');
        if (lines.length > MAX_LINES) throw refused('line-count', `A document holds at most ${MAX_LINES} lines.`, by);
        results.push(await take(headingOf(rows, headingFields), lines));
      } catch (error) {
        this.report(
          error,
          rows.map((row) => row.number),
        );
      }
    }
    return results;
  }

  /** The file's one gathering, which the first batch begins. */
  gathering<Own extends Gathering>(begin: () => Own): Own {
    return (this.state.gathered.gathering ??= begin()) as Own;
  }

  /** For what a row of any batch leads to. A rule that it breaks is reported under that row. */
  async onBehalfOfRow(number: number, job: () => Promise<unknown>): Promise<void> {
    await job().catch((error: unknown) => this.report(error, [number]));
  }

  /** Refuses a row whose key an earlier row of the file has. */
  assertFirst(number: number, key: string, field: keyof Row & string, remedy = 'Keep one of the two.'): void {
    const first = this.state.firstRowWith.get(key);
    if (first) throw refused('repeated-row', `This repeats row ${first}. ${remedy}`, field);
    this.state.firstRowWith.set(key, number);
  }

  private runsBy(field: string): Run<Row>[] {
    const runs: Run<Row>[] = [];
    for (const row of this.rows) {
      const last = runs.at(-1);
      if (last && documentKey(last[0].values, field) === documentKey(row.values, field)) last.push(row);
      else runs.push([row]);
    }
    return runs;
  }

  private report(error: unknown, numbers: number[]): void {
    if (!(error instanceof Problem) || error.status >= 500 || error instanceof ChangedMeanwhile) throw error;
    const path = error.errors?.[0]?.path ?? '';
    const line = Number(/^\w+\.(\d+)/.exec(path)?.[1] ?? 0);
    const number = numbers[line] ?? numbers[0] ?? 0;
    this.state.rowErrors.add(number, path, error.message);
    const noun = /^unknown-(.+)/.exec(error.code)?.[1];
    if (noun) this.state.rowErrors.noteUnknown(path, this.rows.find((row) => row.number === number)?.values, { noun });
  }
}

type Run<Row> = [ImportRow<Row>, ...ImportRow<Row>[]];

function headingOf<Row>(rows: Run<Row>, fields: readonly (keyof Row & string)[]): Row {
  const heading = { ...rows[0].values };
  for (const [at, { values }] of rows.entries()) {
    for (const field of fields) {
      heading[field] ??= values[field];
      if (String(values[field] ?? heading[field]).toLowerCase() === String(heading[field]).toLowerCase()) continue;
      const detail = `An earlier line of this document has ${String(heading[field])}. Make them agree.`;
      throw refused('other-heading', detail, `lines.${at}.${field}`);
    }
  }
  return heading;
}
