import type { Operation } from '@fairlead/contracts';
import { z } from 'zod';

/** What a picker holds. The form sends its id. */
export interface Choice {
  id: string;
  label: string;
  detail?: string;
}

export function isChoice(value: object): value is Choice {
  return 'id' in value && 'label' in value;
}

function toSentValue(value: unknown): unknown {
  if (value === '' || value === null) return undefined;
  if (Array.isArray(value)) return value.map(toSentValue);
  if (typeof value !== 'object') return value;
  if (isChoice(value)) return value.id;
  return Object.fromEntries(Object.entries(value).map(([field, inner]) => [field, toSentValue(inner)]));
}

/** Turns what a form holds into an operation's input. An emptied field is cleared if it can be, and else left out. */
export function toSent({ input }: Operation, values: object): Record<string, unknown> {
  const fields = Object.entries(values).filter(([field]) => field in input.shape);
  return Object.fromEntries(
    fields.map(([field, value]) => {
      // Among custom values, null is what clears one.
      const sent: unknown = field === 'custom' ? value : toSentValue(value);
      return [field, sent === undefined && z.safeParse(input.shape[field] as z.ZodType, null).success ? null : sent];
    }),
  );
}

const usesDecimalComma = (1.5).toLocaleString().includes(',');

/**
 * Converts between a number as it is typed and as it is sent, either way. Where the comma is the decimal mark, a
 * typed point becomes a comma and is refused, so that 1.500 is never taken for one and a half.
 */
export function swapDecimalMark(text: string): string {
  return usesDecimalComma ? text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')) : text;
}

/** The choice for a record that a form's own record names, if it names one. */
export function named(id: string | null | undefined, label: string | null | undefined): Choice | null {
  return id ? { id, label: label ?? '' } : null;
}

export function choiceOf({ id, code, name }: Record<'id' | 'code' | 'name', string>): Choice {
  return { id, label: name, detail: code };
}

/** A record's fields as a form holds them. */
export function textsOf<Row extends object>(
  row: Row | undefined,
  fields: readonly (keyof Row & string)[],
): Record<string, string> {
  return Object.fromEntries(fields.map((field) => [field, String((row?.[field] as string | number | null) ?? '')]));
}
