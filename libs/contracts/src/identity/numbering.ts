import { z } from 'zod';
import { allRecordTypes, type DeclaredKeys } from '../platform/declared';
import { text } from '../platform/fields';

export type NumberSeries = DeclaredKeys<'numberSeries'>;

/** Each kind of numbered document, under its usual prefix. */
export const numberSeries: Record<string, string> = Object.fromEntries(
  allRecordTypes.flatMap((type) => Object.entries(type.numberSeries ?? {})),
);

export const NumberFormat = z.object({
  // With no hyphen in a prefix, no two formats can give the same number.
  prefix: text(10)
    .toUpperCase()
    .regex(/^[A-Z][A-Z\d]*$/, 'Use letters and digits, and start with a letter'),
  yearly: z.boolean().describe('The number holds the year, and starts again each year'),
  digits: z.int().min(1).max(9),
});
export type NumberFormat = z.infer<typeof NumberFormat>;

export const Numbering = z.record(z.string(), NumberFormat);
export type Numbering = z.infer<typeof Numbering>;

export function numberFormatOf(numbering: Numbering, series: string): NumberFormat {
  return numbering[series] ?? { prefix: series, yearly: true, digits: 5 };
}

export function formatNumber({ prefix, yearly, digits }: NumberFormat, year: string, count: number): string {
  return [prefix, ...(yearly ? [year] : []), String(count).padStart(digits, '0')].join('-');
}
