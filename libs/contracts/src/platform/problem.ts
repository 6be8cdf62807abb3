import { z } from 'zod';

const FieldError = z.object({
  path: z.string().optional().describe('The field, such as lines.0.quantity'),
  row: z.int().optional().describe('In an import: the row as a spreadsheet numbers it'),
  column: z.string().optional(),
  message: z.string(),
});
export type FieldError = z.infer<typeof FieldError>;

/** Something that an import's rows name, and that Fairlead does not know. */
export const UnknownValue = z.object({
  field: z.string(),
  value: z.string(),
  rows: z.int().describe('How many rows were refused for it'),
  noun: z.string().optional().describe('What it should be the code of, such as vendor'),
  choices: z.array(z.string()).optional().describe('The words that the column takes'),
});
export type UnknownValue = z.infer<typeof UnknownValue>;

/** RFC 9457. */
export const ProblemDocument = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  errors: z.array(FieldError).optional(),
  instance: z.string().optional().describe("For a refused import: where to download all of the file's errors"),
  unknownValues: z.array(UnknownValue).optional().describe('For a refused import: the first fifty'),
});
export type ProblemDocument = z.infer<typeof ProblemDocument>;
