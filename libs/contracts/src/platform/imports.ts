import { z } from 'zod';
import type { Permission } from '../identity/permissions';
import { flag } from './fields';
import { StoredFile } from './files';
import type { Operation } from './operation';
import type { ServiceName } from './services';
import { type SheetColumn, SheetFormat } from './sheets';
import type { Tag } from './tags';
import { Task } from './tasks';

export const MAX_IMPORT_ROWS = 100_000;
/** A longer file is imported as a task. */
export const MAX_ROWS_AT_ONCE = 5000;

export interface ImportColumn extends SheetColumn {
  /** Other headers that people give this column. */
  aliases?: readonly string[];
  hint: string;
}

export const ImportResult = z.object({
  dryRun: z.boolean(),
  created: z.int(),
  updated: z.int(),
  ignoredColumns: z.array(z.string()),
  preview: z
    .array(
      z.object({
        row: z.int(),
        values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
      }),
    )
    .describe('The first rows, as they were understood'),
});
export type ImportResult = z.infer<typeof ImportResult>;

export const importOptions = z.object({
  dryRun: flag.default(false).describe('Check the file and keep nothing'),
  decimalMark: z.enum(['point', 'comma']).optional().describe('For a file that leaves it open, as 1,234 does'),
  dateOrder: z
    .enum(['day-first', 'month-first'])
    .optional()
    .describe('For one that leaves it open, as 03/04/2026 does'),
});
export type ImportOptions = z.infer<typeof importOptions>;

const ImportAnswer = z.union([ImportResult, Task]);
const templateInput = z.object({ format: SheetFormat.default('csv') });

export interface ImportKind<
  Row extends z.ZodObject = z.ZodObject,
  Options extends typeof importOptions = typeof importOptions,
> {
  /** The name of the kind's own route, such as `vendors`. */
  name: string;
  columns: readonly ImportColumn[];
  row: Row;
  upload: Operation<Options, typeof ImportAnswer, 'upload'>;
  template: Operation<typeof templateInput, typeof StoredFile, 'download'>;
}

export function importKind<Row extends z.ZodObject, Options extends typeof importOptions>(definition: {
  name: string;
  service: ServiceName;
  access: Permission;
  touches: readonly Tag[];
  columns: readonly ImportColumn[];
  row: Row;
  options: Options;
}): ImportKind<Row, Options> {
  const { name, service, access, touches, columns, row, options } = definition;
  return {
    name,
    columns,
    row,
    upload: {
      kind: 'upload',
      summary: `Import ${name.replaceAll('-', ' ')} from CSV or xlsx, all or nothing`,
      method: 'POST',
      path: `/imports/${name}`,
      subject: `${service}.import.${name}`,
      access,
      input: options,
      output: ImportAnswer,
      touches,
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
  };
}

export function isRequired({ row }: Pick<ImportKind, 'row'>, { field }: SheetColumn): boolean {
  return !z.safeParse(row.shape[field] as z.ZodType, undefined).success;
}
