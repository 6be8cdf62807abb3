import type { FieldError, ImportKind } from '@fairlead/contracts';
import type { z } from 'zod';
import { Problem, refused } from '../problems/problem';
import { headerOf, type ImportRow } from './read-import';

export interface ImportCounts {
  created: number;
  updated: number;
}

/** What the batches of one file share. */
export interface ImportState {
  kind: ImportKind;
  errors: FieldError[];
  firstRowWith: Map<string, number>;
}

export type BatchOf<Kind extends ImportKind> = ImportBatch<z.output<Kind['row']>, z.output<Kind['upload']['input']>>;

/** Some of a file's rows. All of a file's batches run in one transaction, which any refused row undoes. */
export class ImportBatch<Row, Options = unknown> {
  constructor(
    private readonly rows: ImportRow<Row>[],
    readonly options: Options,
    private readonly state: ImportState,
  ) {}

  get rowValues(): Row[] {
    return this.rows.map(({ values }) => values);
  }

  column<Field extends keyof Row>(field: Field): Row[Field][] {
    return this.rowValues.map((values) => values[field]);
  }

  /** Maps the rows. A row that breaks a rule is reported under the field that the rule names, and left out. */
  async accept<Result>(take: (row: Row, number: number) => Result | Promise<Result>): Promise<Result[]> {
    const results: Result[] = [];
    for (const { values, number } of this.rows) {
      try {
        results.push(await take(values, number));
      } catch (error) {
        if (!(error instanceof Problem) || error.status >= 500) throw error;
        const column = headerOf(this.state.kind, error.errors?.[0]?.path);
        this.state.errors.push({ row: number, column, message: error.message });
      }
    }
    return results;
  }

  /** Refuses a row whose key an earlier row of the file has. */
  assertFirst(number: number, key: string, field: keyof Row & string): void {
    const first = this.state.firstRowWith.get(key);
    if (first) throw refused('repeated-row', `This repeats row ${first}. Keep one of the two.`, field);
    this.state.firstRowWith.set(key, number);
  }
}
