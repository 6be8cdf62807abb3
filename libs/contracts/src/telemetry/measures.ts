import { z } from 'zod';
import { plainDate, text } from '../platform/fields';

export const MAX_KEY_LENGTH = 200;

/** The name under which a device sends a value, such as `rpm`. */
export const readingKey = text(MAX_KEY_LENGTH).min(1, 'Required');

/** A number stays a number, and text stays text. */
export const ReadingValue = z.union([z.number(), z.string(), z.boolean()]);
export type ReadingValue = z.infer<typeof ReadingValue>;

/** A threshold, scale or offset. */
export const measure = z
  .string('Enter a number. Programs send it as a string, such as "-12.5"')
  .trim()
  .regex(/^-?\d{1,15}(\.\d{1,12})?$/, 'Enter a number with no thousands separator and at most 12 decimals');

export const instantOrDate = z.union(
  [z.iso.datetime({ offset: true }).refine((instant) => instant >= '1900'), plainDate],
  'Enter a date as YYYY-MM-DD, or a time such as 2026-03-01T06:00:00Z',
);
