import { inWords, type Operation } from '@fairlead/contracts';
import type { BulkAction, BulkField } from '@fairlead/web-kit';
import { references } from './references';

export function verb(label: string, done: string, operation: Operation, more?: Partial<BulkAction>): BulkAction {
  return { label, steps: [{ operation, done }], ...more };
}

export function changeOfField(operation: Operation, fields: readonly BulkField[]): BulkAction {
  return { label: 'Change a field', steps: [{ operation, done: 'changed' }], fields, picksField: true };
}

export function typed(
  name: string,
  label: string,
  kind: 'text' | 'whole-number' | 'decimal' | 'date' | 'yes-no' = 'text',
): BulkField {
  return { name, label, kind };
}

export function oneOf(name: string, label: string, words: readonly string[]): BulkField {
  return { name, label, kind: 'choice', options: words.map((value) => ({ value, label: inWords(value) })) };
}

export function picked(name: keyof typeof references): BulkField {
  return { name, label: references[name].label, kind: 'record', reference: references[name] };
}
