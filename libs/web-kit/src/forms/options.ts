import { inWords } from '@fairlead/contracts';

export interface Option {
  value: string;
  label: string;
  detail?: string;
}

export function wordOptions(words: readonly string[] = []): Option[] {
  return words.map((value) => ({ value, label: inWords(value) }));
}

export function optionsOrNone(words: readonly string[], none: string): Option[] {
  return [{ value: '', label: none }, ...wordOptions(words)];
}

/** From each value's label. */
export function optionsOf(labels: Record<string, string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
