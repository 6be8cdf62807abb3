import { figure } from '@fairlead/contracts';
import type { LineEditing } from './line-grid';

/** The contract's check says so if it is no whole number. */
export function wholeNumber(typed: string): number | '' {
  return typed.trim() === '' ? '' : Number(typed);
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

/** Empty lines at the end, as Enter leaves one, are not sent. Those that it must `keep` get their own errors. */
export function filled<Line>(
  lines: Line[],
  { isBlank }: Pick<LineEditing<Line>, 'isBlank'>,
  { keep = 0 } = {},
): Line[] {
  return lines.slice(0, Math.max(lines.findLastIndex((line) => !isBlank(line)) + 1, keep));
}

/** While a figure is still being typed, it counts as zero. */
export function orZero(typed: string | undefined, kind = figure): string {
  return kind.safeParse(typed).data ?? '0';
}
