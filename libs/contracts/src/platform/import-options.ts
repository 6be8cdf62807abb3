import { z } from 'zod';
import { flag, id, text } from './fields';

export const ImportResult = z.object({
  dryRun: z.boolean(),
  created: z.int(),
  updated: z.int(),
  skipped: z.int().describe('Documents and readings that were there already, and were left as they are'),
  tokens: z
    .array(z.object({ code: z.string(), token: z.string() }))
    .optional()
    .describe('Of new devices. Shown only now'),
  warnings: z.array(z.string()).optional().describe('What else the import does, such as the keys that it revokes'),
  leftOut: z
    .object({ rows: z.int(), importId: id })
    .optional()
    .describe('The rows that were refused, when the file was sent with skipRefusedRows'),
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

/** The encodings in which Excel saves text, by the names that people know. Any that browsers know is taken. */
export const textEncodings = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Western European (Windows-1252)',
  'utf-16le': 'Unicode text (UTF-16)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-874': 'Thai (Windows-874)',
  gb18030: 'Chinese, simplified (GB18030)',
  big5: 'Chinese, traditional (Big5)',
  shift_jis: 'Japanese (Shift JIS)',
  'euc-kr': 'Korean (EUC-KR)',
};

export const tableChoice = z.object({
  encoding: text(40)
    .optional()
    .describe("Of a text file, such as windows-1252 or utf-16le. The request's charset, or else UTF-8, when left out"),
  sheet: z
    .string()
    .max(100)
    .regex(/^\P{C}+$/u)
    .optional()
    .describe("The workbook's sheet. The one with the columns when left out"),
  headerRow: z.coerce.number<number | string>().int().min(1).max(2_000_000).optional().describe('Found when left out'),
});
export type TableChoice = z.infer<typeof tableChoice>;

/** For each: a field, what a file has in its column, and what that stands for. */
export const ValueMatches = z.array(z.tuple([text(100), text(200), text(200)]));
export type ValueMatches = z.infer<typeof ValueMatches>;

/** The first column of a file of rows to mend. */
export const FAULTS_HEADER = 'What is wrong';

export const ColumnMatch = z.object({
  remembered: z
    .object({ values: ValueMatches })
    .optional()
    .describe('A file with these headers was imported before, and its columns are matched as they were then'),
  sheets: z.array(z.string()).describe('Empty for a CSV file'),
  sheet: z.string().nullable(),
  headerRow: z.int(),
  topRows: z.array(z.object({ row: z.int(), text: z.string() })).describe('Those that could be the header'),
  columns: z.array(
    z.object({
      header: z.string(),
      field: z.string().nullable(),
      guessed: z.boolean().describe('Its header is only like one that the import knows'),
      samples: z.array(z.string()),
    }),
  ),
});
export type ColumnMatch = z.infer<typeof ColumnMatch>;

export const importOptions = tableChoice.extend({
  columns: text(4000)
    .optional()
    .describe("The field of each of the file's columns, as in code,,name. By their headers when left out"),
  values: text(6000).optional().describe('What values stand for, as JSON such as [["vendorCode","Acme Ltd","V001"]]'),
  skipRefusedRows: flag.optional().describe('Import the other rows, and keep the refused ones as a file to mend'),
  fileName: text(255).optional().describe('For the history'),
  asTask: flag.optional().describe('Answer 202 and a task, however short the file'),
  dryRun: flag.default(false).describe('Check the file and keep nothing'),
  decimalMark: z.enum(['point', 'comma']).optional().describe('For a file that leaves it open, as 1,234 does'),
  dateOrder: z
    .enum(['day-first', 'month-first'])
    .optional()
    .describe('For one that leaves it open, as 03/04/2026 does'),
});
export type ImportOptions = z.infer<typeof importOptions>;
