import { stripVTControlCharacters } from 'node:util';
import { type Problem, tooLarge } from '@fairlead/rules';

/** A number that a workbook stored as one. `shown` has the leading zeros or the percent sign of its format. */
export interface StoredNumber {
  number: string;
  shown: string;
}

/** Such as #N/A. */
export interface BrokenCell {
  fault: string;
}

/** Text is as it was typed. A workbook's date is text too, year first. */
export type Cell = string | StoredNumber | BrokenCell;

export interface GridRow {
  /** As a spreadsheet shows it. */
  number: number;
  cells: Cell[];
}

/** One way to see a file as rows: a sheet of a workbook, or a text file split at one delimiter. */
export interface Grid {
  sheet?: string;
  delimiter?: string;
  /** Reads from the top each time, a little at a time, and leaves out empty rows. */
  rows(): AsyncIterable<GridRow>;
}

export const MAX_COLUMNS = 500;

export function tooManyColumns(row: number): Problem {
  return tooLarge('too-many-columns', `Row ${row} has more than ${MAX_COLUMNS} cells. Remove the spare columns.`);
}

export function textOf(cell: Cell = ''): string {
  if (typeof cell !== 'string') return 'shown' in cell ? cell.shown : cell.fault;
  const text = cell.includes('\x1b') ? stripVTControlCharacters(cell) : cell;
  // An export of fixed-width fields pads them with NULs.
  return text.replace(/[\u200b\ufeff]|(?<!\0)\0+$/g, '').trim();
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === '' || textOf(cell) === '';
}
