import { z } from 'zod';

/** Control characters and half surrogate pairs: PostgreSQL refuses some, and people can type none. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;
const DECIMAL = /^\d{1,12}(\.\d{1,6})?$/;
const SIGNED_DECIMAL = /^-?\d{1,12}(\.\d{1,6})?$/;

export const MAX_LINES = 500;

export function missingOr(message: string): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => (input === undefined || input === null || input === '' ? 'Required' : message) };
}

function printable(max: number, allowed: RegExp): z.ZodString {
  return z
    .string(missingOr('Must be text'))
    .trim()
    .normalize('NFC')
    .max(max, `At most ${max} characters`)
    .refine((value) => !UNPRINTABLE.test(value.replace(allowed, '')), 'Remove the control characters');
}

/** One line of text, which may be empty. */
export function text(max: number): z.ZodString {
  return printable(max, /\t/g);
}

/** Text of several lines. */
export function paragraphs(max: number): z.ZodString {
  return printable(max, /[\t\r\n]/g);
}

export const id = z.guid(missingOr('No record has this id')).toLowerCase();
export const version = z.int().min(1).max(2_000_000_000);
export const code = text(40).min(1, 'Required');
export const name = text(200).min(1, 'Required');
export const note = paragraphs(2000);
export const reason = note.min(1, 'Give a reason');
export const email = text(254).toLowerCase().pipe(z.email('Enter an e-mail address such as name@example.com'));

export const instant = z.iso.datetime();
export const plainDate = z.iso
  .date(missingOr('Enter a real date as YYYY-MM-DD'))
  .refine((date) => date >= '1900', 'Enter a date from 1900 on');

const notADecimal = missingOr('Enter zero or more, with no thousands separator and at most 12 digits and 6 decimals');

/** A quantity, price or amount of zero or more. */
export const figure = z
  .string(missingOr('Send the number as a string, such as "12.5"'))
  .trim()
  .regex(DECIMAL, { ...notADecimal, abort: true });
export const quantity = figure.refine((value) => Number(value) > 0, 'Must be more than zero');
/** A figure that may have a minus before it. */
export const signedFigure = z
  .string(missingOr('Send the number as a string, such as "12.5"'))
  .trim()
  .regex(SIGNED_DECIMAL, {
    ...missingOr('Enter a number with no thousands separator, and at most 12 digits and 6 decimals'),
    abort: true,
  });
export const signedQuantity = signedFigure.refine((value) => Number(value) !== 0, "Can't be zero");
export const percentage = figure.refine((value) => Number(value) <= 100, 'At most 100');

const notDays = 'Give a whole number of days, up to 999';
/** The days from an order to its delivery. */
export const leadTime = z.coerce.number<number | string>(notDays).int(notDays).min(0, notDays).max(999, notDays);

/** A decimal that the server worked out. It may be negative. */
export const computed = z.string().meta({ format: 'decimal' });

/** A yes or no in a query string. */
export const flag = z.union([z.boolean(), z.stringbool()], 'Must be true or false');

/** One of a list of words, as people type it in a sheet. */
export function oneOf<Word extends string>(words: z.ZodEnum<Record<Word, Word>>): z.ZodType<Word, string> {
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    words.options.map((word) => word.replaceAll('-', ' ')),
  );
  return z
    .string(missingOr('Must be text'))
    .transform((typed) => typed.trim().toLowerCase().replace(/\s+/g, '-'))
    .pipe(z.literal(words.options, `Write ${choices}`));
}

export function linesOf<Line extends z.ZodType>(line: Line): z.ZodArray<Line> {
  return z.array(line).min(1, 'Add at least one line').max(MAX_LINES, `A document holds at most ${MAX_LINES} lines`);
}

export const Person = z.object({ id, name: z.string() });
export type Person = z.infer<typeof Person>;

/** The fields of every record. */
export const recordFields = {
  id,
  version,
  createdAt: instant,
  updatedAt: instant,
  actions: z.array(z.string()).describe('The verbs that this caller may use now'),
};

export const byId = z.object({ id });
export const atVersion = z.object({ id, version: version.optional() });
/** A DELETE has no body, so its version travels as text in the address. */
export const removal = z.object({ id, version: z.coerce.number<number | string>().int().optional() });
export const nothing = z.object({});

/** An instant as people and devices send it, with any offset. */
export const moment = z.iso
  .datetime({ offset: true, error: 'Give a time such as 2026-03-01T08:00:00Z' })
  .refine((at) => at >= '1900', 'Give a time from 1900 on');

export const dateRange = z.object({ from: plainDate.optional(), to: plainDate.optional() });
export type DateRange = z.infer<typeof dateRange>;
