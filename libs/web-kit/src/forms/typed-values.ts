import { inWords } from '@fairlead/contracts';
import type { Option } from './fields';
import type { LineEditing } from './line-grid';

/** The contract's check says so if it is no whole number. */
export function wholeNumber(typed: string): number | '' {
  return typed.trim() === '' ? '' : Number(typed);
}

export function optionsOrNone(words: readonly string[], none: string): Option[] {
  return [{ value: '', label: none }, ...words.map((value) => ({ value, label: inWords(value) }))];
}

/** For a grid whose cells are all typed. `columns` names the fields in the order that they are pasted. */
export function editingTypedLines<Line extends object>(
  blank: Line,
  columns: Record<string, string>,
): LineEditing<Line> {
  const fields = Object.keys(columns);
  return {
    blank,
    pasteHint: Object.values(columns).join(', '),
    isBlank: (line) => JSON.stringify(line) === JSON.stringify(blank),
    fromPasted: (rows) =>
      Promise.resolve(
        rows.map((row) => ({ ...blank, ...Object.fromEntries(fields.map((field, at) => [field, row[at] ?? ''])) })),
      ),
  };
}

/** Empty lines at the end, as Enter leaves one, are not sent. */
export function filled<Line>(lines: Line[], { isBlank }: Pick<LineEditing<Line>, 'isBlank'>): Line[] {
  return lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1);
}
