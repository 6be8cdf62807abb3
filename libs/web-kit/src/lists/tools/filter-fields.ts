import { inWords, pathFields } from '@fairlead/contracts';
import { z } from 'zod';
import { wordOptions } from '../../forms/options';
import type { AskedField, Asking } from '../asked-field';
import type { ListCatalogue } from '../list-catalogue';
import type { ListOperation } from '../list-operation';

const NOT_FILTERS = ['q', 'sort', 'limit', 'cursor', 'updatedSince', 'custom', 'by', 'permission'];

function unwrapped(schema: z.ZodType): z.ZodType {
  const isWrapped = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  return isWrapped ? unwrapped(schema.unwrap() as z.ZodType) : schema;
}

function choiceOf(words: string[], usual: unknown): Asking {
  // A filter that has a default can't be "any".
  const options = wordOptions(words).map((option) => (option.value === usual ? { ...option, value: '' } : option));
  return { kind: 'choice', options };
}

function askingFor(name: string, schema: z.ZodType, catalogue: ListCatalogue): Asking | undefined {
  const reference = catalogue.references[name];
  const inner = unwrapped(schema);
  if (reference) return { kind: 'record', reference };
  if (inner instanceof z.ZodEnum) return choiceOf(inner.options.map(String), schema.safeParse(undefined).data);
  if (catalogue.textFilters.includes(name)) return { kind: 'text' };
  if (schema.safeParse('true').data === true) return { kind: catalogue.twoWayFlags.includes(name) ? 'yes-no' : 'tick' };
  if (schema.safeParse('2026-01-31').success && !schema.safeParse('2026-01-32').success) return { kind: 'date' };
  return undefined;
}

/** The filters that a list's contract takes, apart from those that its page has set. */
export function filterFieldsOf(operation: ListOperation, fixed: object, catalogue: ListCatalogue): AskedField[] {
  const leftOut = [...NOT_FILTERS, ...pathFields(operation), ...Object.keys(fixed)];
  return Object.entries<z.ZodType>(operation.input.shape).flatMap(([name, schema]) => {
    const asking = leftOut.includes(name) ? undefined : askingFor(name, schema, catalogue);
    const words = inWords(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
    const label = catalogue.references[name]?.label ?? catalogue.filterLabels[name] ?? words;
    return asking ? { ...asking, name, label, schema } : [];
  });
}
