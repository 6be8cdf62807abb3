import { z } from 'zod';

const FieldError = z.object({
  path: z.string().optional().describe('The field, such as lines.0.quantity'),
  row: z.int().optional().describe('In an import: the row as a spreadsheet numbers it'),
  column: z.string().optional(),
  message: z.string(),
});
export type FieldError = z.infer<typeof FieldError>;

/** RFC 9457. */
export const ProblemDocument = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  errors: z.array(FieldError).optional(),
  instance: z.string().optional().describe("For a refused import: where to download all of the file's errors"),
});
export type ProblemDocument = z.infer<typeof ProblemDocument>;
