import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import type { ImportName } from './declared';
import { byId, code, plainDate, text } from './fields';
import { StoredFile } from './files';
import { ColumnMatch, type importOptions, ImportResult, tableChoice } from './import-options';
import type { Command, Operation } from './operation';
import type { ServiceName } from './service-names';
import { EXPORT_DEADLINE_MS, inWords, type SheetColumn, SheetFormat } from './sheets';
import type { Tag } from './tags';
import { Task } from './tasks';

export * from './import-options';

export const MAX_IMPORT_ROWS = 100_000;
/** A longer file is imported as a task. */
export const MAX_ROWS_AT_ONCE = 5000;
/** Checking a file stops at this many errors. */
export const MAX_ERRORS_KEPT = 10_000;

export interface ImportColumn extends SheetColumn {
  /** Other headers that people give this column. */
  aliases?: readonly string[];
  hint: string;
  /** The form's field, where that is neither this one nor the id to this code. Its errors show under this column. */
  standsFor?: string;
  /** A number that may be written as 21%. */
  percent?: boolean;
  /** A number of hours, which may be written as 2:30. */
  inHours?: boolean;
  /** The words that it takes, where its schema does not list them. */
  choices?: readonly string[];
  /** A date that keeps its time of day. */
  withTime?: boolean;
  /** A year of two digits is at most this far ahead. It is the nearest such year when left out. */
  yearsAhead?: number;
  /** A cell that holds several dates. */
  listsDates?: boolean;
  /** Left out of previews. */
  secret?: boolean;
  /** A row with this word here is counted as skipped. */
  passOver?: string;
}

/** An export holds withdrawn policies and certificates too, which must not come back to life. */
export const statusColumn: ImportColumn = {
  header: 'Status',
  field: 'status',
  type: 'word',
  passOver: 'withdrawn',
  hint: 'A row that says Withdrawn is passed over. Any other status follows from the dates',
};
export const statusField = { status: text(40).optional() };

/** The cell of a column `withTime`. */
export const dayOrTime = z
  .string('Required')
  .refine((at) => plainDate.safeParse(at.slice(0, 10)).success, 'Enter a date from 1900 on');

/** Ten years of history may go back further than the company's exchange rates do. */
export const pastRateColumn: ImportColumn = {
  header: 'Exchange rate',
  field: 'exchangeRate',
  type: 'number',
  hint: "What one of its currency was worth in the base currency. The company's rate for the date when empty",
};
export const pastRateCell = z
  .string()
  .regex(/^(?!0+(\.0+)?$)\d{1,12}(\.\d{1,10})?$/, 'Enter more than zero, with at most 10 decimals')
  .optional();

const NO_DIVISION = 'No division';

/** What has no division may be open to every division. So an empty cell keeps the one it has, and these words clear it. */
export const divisionCell = code
  .transform((typed) => (typed.toLowerCase() === NO_DIVISION.toLowerCase() ? null : typed))
  .optional();

/** `use` begins the hint: what the code is for. */
export function divisionColumn(use = "A division's code"): ImportColumn {
  return {
    header: 'Division',
    field: 'divisionCode',
    hint: `${use}. An empty cell keeps the present one, and "${NO_DIVISION}" clears it`,
  };
}

export function splitList(typed: string): string[] {
  return typed.split(/[,;|]/).flatMap((each) => each.trim() || []);
}

/** A cell that holds several values. */
export function listOf<Value>(value: z.ZodType<Value, string>, max: number): z.ZodType<Value[], string | null> {
  const values: z.ZodType<Value[], string[]> = z.array(value).max(max, `At most ${max}`);
  return z
    .string('Required')
    .nullable()
    .transform((typed) => splitList(typed ?? ''))
    .pipe(values);
}

const ImportAnswer = z.union([ImportResult, Task]);
const templateInput = z.object({ format: SheetFormat.default('csv') });
type SheetDownload = Operation<typeof templateInput, typeof StoredFile, 'download'>;

export interface ImportKind<
  Row extends z.ZodObject = z.ZodObject,
  Options extends typeof importOptions = typeof importOptions,
> {
  /** The name of the kind's own route, such as `vendors`. */
  name: string;
  title: string;
  columns: readonly ImportColumn[];
  row: Row;
  maxRows: number;
  /** For documents with a row for each line: the field that a document's rows share. */
  documentBy?: string;
  /** Its answer holds secrets. A task's answer is stored, so it is never one. */
  givesTokens?: boolean;
  upload: Operation<Options, typeof ImportAnswer, 'upload'>;
  match: Operation<typeof tableChoice, typeof ColumnMatch, 'upload'>;
  template: SheetDownload;
  /** The template filled with what is stored, for a kind whose list has other rows than its import. */
  export?: SheetDownload;
  undo?: Command<typeof byId, typeof Task>;
}

export function importKind<Row extends z.ZodObject, Options extends typeof importOptions>(definition: {
  /** One that a record type declares. */
  name: ImportName;
  /** Where the name does not say it in people's words. */
  title?: string;
  service: ServiceName;
  access: Permission;
  touches: readonly Tag[];
  columns: readonly ImportColumn[];
  row: Row;
  options: Options;
  documentBy?: keyof Row['shape'] & string;
  givesTokens?: boolean;
  exportedWith?: Permission;
  /** Only for a kind that does nothing but add and change records: it removes none, and posts and sends nothing. */
  undoable?: true;
}): ImportKind<Row, Options> {
  const { name, service, access, touches, columns, row, options, documentBy, givesTokens, exportedWith } = definition;
  const title = definition.title ?? inWords(name);
  return {
    name,
    title,
    columns,
    row,
    maxRows: givesTokens ? MAX_ROWS_AT_ONCE : MAX_IMPORT_ROWS,
    documentBy,
    givesTokens,
    upload: {
      kind: 'upload',
      summary: `Import ${name.replaceAll('-', ' ')} from CSV or xlsx, all or nothing`,
      method: 'POST',
      path: `/imports/${name}`,
      subject: `${service}.import.${name}`,
      access,
      input: options,
      output: ImportAnswer,
      taskUrlOf: (answer) => ('url' in answer ? answer.url : undefined),
      touches: [...touches, 'Import'],
    },
    match: {
      kind: 'upload',
      summary: `See a file's columns, and the fields of ${name.replaceAll('-', ' ')} that they seem to hold`,
      method: 'POST',
      path: `/imports/${name}/columns`,
      subject: `${service}.import-columns.${name}`,
      access,
      input: tableChoice,
      output: ColumnMatch,
    },
    template: {
      kind: 'download',
      summary: `Download an empty sheet of ${name.replaceAll('-', ' ')}`,
      method: 'GET',
      path: `/imports/${name}/template`,
      subject: `${service}.import-template.${name}`,
      access,
      input: templateInput,
      output: StoredFile,
    },
    undo: definition.undoable && {
      kind: 'command',
      summary: `Undo an import of ${title.toLowerCase()}, unless its records have been used or changed since`,
      method: 'POST',
      path: `/imports/${name}/:id/undo`,
      subject: `${service}.import-undo.${name}`,
      access,
      input: byId,
      output: Task,
      taskUrlOf: ({ url }) => url,
      touches: [...touches, 'Import'],
    },
    export: exportedWith && {
      kind: 'download',
      summary: `Download the ${title.toLowerCase()} that are stored, to edit and import again`,
      method: 'GET',
      path: `/imports/${name}/export`,
      subject: `${service}.import-export.${name}`,
      access: exportedWith,
      input: templateInput,
      output: StoredFile,
      deadlineMs: EXPORT_DEADLINE_MS,
      heavy: true,
    },
  };
}

export function isRequired({ row }: Pick<ImportKind, 'row'>, { field }: SheetColumn): boolean {
  return !z.safeParse(row.shape[field] as z.ZodType, undefined).success;
}
