import type { RecordTypeName } from './declared';

/** How the audit trail reads those fields of some record types that it can't put in words by itself. */
export interface FieldWording {
  of: readonly RecordTypeName[];
  /** The trail keeps each value as it was, so these must go on reading every shape that a field has had. */
  fields: Record<string, (value: never) => string>;
}

export function numberOf({ number }: { number: string }): string {
  return number;
}

export function numbersOf(documents: { number: string }[]): string {
  return documents.map(numberOf).join(', ');
}

/** A finding as it is stored: its facts, or the sentence that release 0.1.0 stored in their place. */
export type Kept<Facts extends object> = Facts | string;

/** Makes the function that reads a stored finding. */
export function findingInWords<Facts extends object>(words: (facts: Facts) => string): (kept: Kept<Facts>) => string {
  return (kept) => (typeof kept === 'string' ? kept : words(kept));
}
