import type { ImportColumn, ImportOptions } from '@fairlead/contracts';
import { z } from 'zod';
import { DateReader } from '../sheets/dates';
import type { Layout } from '../sheets/find-table';
import { undoDisarm } from '../sheets/formulas';
import { type Cell, isBlank, textOf } from '../sheets/grid';
import { NumberReader } from '../sheets/numbers';
import type { Reading } from '../sheets/two-ways';

const YES = new Set(['yes', 'y', 'true', '1', 'x']);
const NO = new Set(['no', 'n', 'false', '0']);
/** How some programs make a spreadsheet keep a code's leading zeros: ="0042". */
const QUOTED_DIGITS = /^="(\d+)"$/;

function digitsOf(text: string, { percent }: ImportColumn): string {
  return percent ? text.replace(/\s?%$/, '') : text;
}

/** The comma of "March 20, 2024" parts nothing. */
function datesIn(text: string): string[] {
  const separator = /[;|\n]|,(?! ?\d{4} ?(?:[,;|\n]|$))|(?<=\d{4}-\d\d-\d\d) (?=\d{4}-)/;
  return text.split(separator).flatMap((date) => date.trim() || []);
}

/** Reads the cells of one file as the types of their columns. */
export class CellReader {
  private readonly numbers: NumberReader;
  private readonly dates: DateReader;
  private readonly clearable: Set<ImportColumn>;
  private readonly multiline: Set<ImportColumn>;

  constructor({ columns, row }: Layout, { decimalMark, dateOrder }: ImportOptions, delimiter?: string) {
    const taking = (value: unknown, asItIs = false): ImportColumn[] =>
      columns.filter(({ field }) => {
        const { success, data } = z.safeParse(row.shape[field] as z.ZodType, value);
        return success && (!asItIs || data === value);
      });
    this.numbers = new NumberReader(decimalMark, delimiter);
    this.dates = new DateReader(dateOrder);
    this.clearable = new Set(taking(null));
    this.multiline = new Set(taking('two\nlines', true));
  }

  /** Every cell is seen before any is read, since the last row may show how the first is meant. */
  see(cell: Cell | undefined, column: ImportColumn): void {
    if (typeof cell !== 'string' || cell === '') return;
    if (column.type === 'number') this.numbers.see(digitsOf(textOf(cell), column));
    if (column.type === 'date') this.dates.see(textOf(cell));
    if (column.listsDates) datesIn(textOf(cell)).forEach((date) => this.dates.see(date));
  }

  read(cell: Cell | undefined, column: ImportColumn): Reading {
    // An empty cell clears a field that may be empty, and leaves any other as it is.
    if (cell === undefined || isBlank(cell)) return { value: this.clearable.has(column) ? null : undefined };
    if (typeof cell !== 'string' && 'fault' in cell) return { error: `This cell holds ${cell.fault}. Type its value` };

    const text = textOf(cell);
    if (column.listsDates) {
      const days = datesIn(text).map((date) => this.dates.readDay(date));
      return days.find((day) => 'error' in day) ?? { value: days.flatMap((day) => ('value' in day ? day.value : [])) };
    }
    switch (column.type) {
      case 'number': {
        const digits = digitsOf(text, column);
        return typeof cell === 'string' || digits.endsWith('%') ? this.numbers.read(digits) : { value: cell.number };
      }
      case 'date':
        return column.withTime ? this.dates.readMoment(text) : this.dates.readDay(text);
      case 'yes-no': {
        const word = text.toLowerCase();
        return YES.has(word) || NO.has(word) ? { value: YES.has(word) } : { error: `"${text}" is neither yes nor no` };
      }
      default: {
        const lines = undoDisarm(text.replace(QUOTED_DIGITS, '$1'))
          .replaceAll('\u00a0', ' ')
          .split(/\r\n?|\n/);
        if (this.multiline.has(column)) return { value: lines.join('\n') };
        return { value: lines.flatMap((line) => line.trim() || []).join(' ') };
      }
    }
  }
}
