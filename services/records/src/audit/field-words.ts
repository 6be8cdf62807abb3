import { type FieldChange, fieldWordings, inWords } from '@fairlead/contracts';

const wordsOfFields = new Map<string, (value: never) => string>(
  fieldWordings.flatMap(({ of, fields }) =>
    of.flatMap((type) => Object.entries(fields).map(([field, words]) => [`${type}.${field}`, words] as const)),
  ),
);

/** Release 0.1.0 stored the words in place of a structured value. */
function needsWords(value: unknown, words: unknown): boolean {
  return typeof value === 'string' ? words === inWords : value !== null && value !== undefined;
}

/** Puts a change in its record type's own words, if it has any for that field. */
export function inFieldWords(recordType: string, change: FieldChange): FieldChange {
  const words = wordsOfFields.get(`${recordType}.${change.field}`);
  if (!words) return change;
  const read = (value: unknown): unknown => (needsWords(value, words) ? words(value as never) : value);
  return { ...change, from: read(change.from), to: read(change.to) };
}
