import { type ImportColumn, type ImportOptions, isRequired } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { z } from 'zod';
import { clock } from '../runtime/clock';
import { DateReader, dayCounted, isDayCount, withFullYear } from '../sheets/dates';
import type { Layout } from '../sheets/find-table';
import { unescapeFormula } from '../sheets/formulas';
import { type Cell, isBlank, type StoredNumber, textOf } from '../sheets/grid';
import { figureIn } from '../sheets/money';
import { NumberReader } from '../sheets/numbers';
import { bareDigits, plainSpelling, saysNoValue } from '../sheets/spellings';
import type { Reading } from '../sheets/two-ways';

const YES = new Set(['yes', 'y', 'true', '1', 'x']);
const NO = new Set(['no', 'n', 'false', '0']);
/** How some programs make a spreadsheet keep a code's leading zeros: ="0042". */
const QUOTED_DIGITS = /^="(\d+)"$/;
/** How a spreadsheet shows a barcode or a serial number, and then saves it. */
const SHORTENED_DIGITS = /^\d[.,]\d+E\+\d\d$/;
const HOURS_AND_MINUTES = /^(\d{1,6}):([0-5]\d)(?::([0-5]\d))?$/;

/** A year of two digits is the nearest to this one, unless its column says otherwise. */
const USUAL_YEARS_AHEAD = 49;
/** All that a spreadsheet keeps. Digits past these are noise from binary fractions. */
const SIGNIFICANT_DIGITS = 15;
/** An exchange rate keeps the first many decimals, and any other figure the second. */
const KEPT_DECIMALS = [10, 6] as const;

function digitsOf(cell: Cell, { percent }: ImportColumn): string {
  const text = typeof cell === 'string' ? figureIn(cell.replace(/[\u200b\ufeff]/g, '')).digits : textOf(cell);
  return percent ? text.replace(/\s?%$/, '') : text;
}

/** Nobody types 0.30000000000000004 or 33.3333333333333. A spreadsheet worked it out, and shows it rounded. */
function rounded(number: string, fits: (value: string) => boolean): string {
  const value = decimal(number);
  const isWorkedOut = value.decimalPlaces() > KEPT_DECIMALS[0] || value.precision() >= SIGNIFICANT_DIGITS;
  if (value.decimalPlaces() <= KEPT_DECIMALS[1] || !isWorkedOut) return number;
  const shown = value.toSignificantDigits(SIGNIFICANT_DIGITS);
  return KEPT_DECIMALS.map((places) => plain(shown.toDecimalPlaces(places))).find(fits) ?? number;
}

function hoursIn(text: string): string | undefined {
  const [, hours, minutes = '0', seconds = '0'] = HOURS_AND_MINUTES.exec(text) ?? [];
  if (hours === undefined) return undefined;
  return plain(
    decimal(seconds).dividedBy(60).plus(minutes).dividedBy(60).plus(hours).toDecimalPlaces(KEPT_DECIMALS[1]),
  );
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
  private readonly row: Layout['row'];
  private readonly thisYear = clock.now().year;
  /** The signs and codes of currencies that each column's figures have. */
  private readonly marks = new Map<ImportColumn, Set<string>>();
  /** An example from each column that has a number for a date. */
  private readonly dayCounts = new Map<ImportColumn, string>();
  /** An example from each column that has words for no value. */
  private readonly noValues = new Map<ImportColumn, string>();

  constructor({ columns, row }: Layout, { decimalMark, dateOrder }: ImportOptions, delimiter?: string) {
    const taking = (value: unknown, asItIs = false): ImportColumn[] =>
      columns.filter(({ field }) => {
        const { success, data } = z.safeParse(row.shape[field] as z.ZodType, value);
        return success && (!asItIs || data === value);
      });
    this.row = row;
    this.numbers = new NumberReader(decimalMark, delimiter);
    this.dates = new DateReader(dateOrder);
    this.clearable = new Set(taking(null));
    this.multiline = new Set(taking('two\nlines', true));
  }

  /** What was made of the cells that the file's owner may not expect. */
  get notes(): string[] {
    const unconverted = [...this.marks].map(
      ([{ header }, marks]) =>
        `${header} has figures in ${[...marks].join(' and ')}. They are taken as they stand, and not converted.`,
    );
    const counted = [...this.dayCounts].map(
      ([{ header }, count]) =>
        `${header} has numbers for dates. They are read as Excel counts days: ${count} is ${dayCounted(count)}.`,
    );
    const empty = [...this.noValues].map(
      ([{ header }, words]) => `${header} has "${words}", which is read as an empty cell.`,
    );
    return [...unconverted, ...counted, ...empty];
  }

  /** Every cell is seen before any is read, since the last row may show how the first is meant. */
  see(cell: Cell | undefined, column: ImportColumn): void {
    if (column.type === 'date' && isDayCount(textOf(cell))) this.dayCounts.set(column, textOf(cell));
    if (typeof cell !== 'string' || cell === '') return;
    if (this.hasNoValue(cell, column)) this.noValues.set(column, textOf(cell));
    if (column.type === 'number') {
      this.numbers.see(digitsOf(cell, column));
      const { mark } = figureIn(cell);
      if (mark) this.marks.set(column, (this.marks.get(column) ?? new Set<string>()).add(mark));
    }
    if (column.type === 'date') this.dates.see(this.inFull(textOf(cell), column));
    if (column.listsDates) datesIn(textOf(cell)).forEach((date) => this.dates.see(this.inFull(date, column)));
  }

  read(cell: Cell | undefined, column: ImportColumn): Reading {
    // An empty cell clears a field that may be empty, and leaves any other as it is.
    if (cell === undefined || isBlank(cell) || this.hasNoValue(cell, column)) {
      return { value: this.clearable.has(column) ? null : undefined };
    }
    if (typeof cell !== 'string' && 'fault' in cell) return { error: `This cell holds ${cell.fault}. Type its value` };

    const text = textOf(cell);
    if (column.listsDates) {
      const days = datesIn(text).map((date) => this.dates.readDay(this.inFull(date, column)));
      return days.find((day) => 'error' in day) ?? { value: days.flatMap((day) => ('value' in day ? day.value : [])) };
    }
    switch (column.type) {
      case 'number':
        return this.readNumber(cell, column);
      case 'date':
        return this.dates[column.withTime ? 'readMoment' : 'readDay'](this.inFull(text, column));
      case 'yes-no': {
        const word = plainSpelling(text).toLowerCase();
        return YES.has(word) || NO.has(word) ? { value: YES.has(word) } : { error: `"${text}" is neither yes nor no` };
      }
      default: {
        if (SHORTENED_DIGITS.test(text)) {
          return { error: `A spreadsheet has cut this to ${text}. Format the column as text, and type it again` };
        }
        const lines = unescapeFormula(text.replace(QUOTED_DIGITS, '$1'))
          .replaceAll('\u00a0', ' ')
          .split(/\r\n?|\n/);
        if (this.multiline.has(column)) return { value: lines.join('\n') };
        return { value: this.asItsFieldTakesIt(lines.flatMap((line) => line.trim() || []).join(' '), column) };
      }
    }
  }

  private fits(value: string, { field }: ImportColumn): boolean {
    return z.safeParse(this.row.shape[field] as z.ZodType, value).success;
  }

  /** Such as N/A. In free text, such as a note or a serial number, those words are kept. */
  private hasNoValue(cell: Cell, column: ImportColumn): boolean {
    if (typeof cell !== 'string' || !saysNoValue(cell.trim())) return false;
    const mayNameARecord = /Codes?$/.test(column.field) && !isRequired({ row: this.row }, column);
    return mayNameARecord || column.listsDates === true || !this.fits(cell.trim(), column);
  }

  /** What is typed stays as it is, unless its field refuses that and takes a plainer spelling. */
  private asItsFieldTakesIt(text: string, column: ImportColumn): string {
    const plainer = bareDigits(plainSpelling(text));
    return plainer !== text && !this.fits(text, column) && this.fits(plainer, column) ? plainer : text;
  }

  private inFull(typed: string, { yearsAhead = USUAL_YEARS_AHEAD }: ImportColumn): string {
    const date = typed.normalize('NFKC');
    return isDayCount(date) ? dayCounted(date) : withFullYear(date, this.thisYear + yearsAhead);
  }

  private readNumber(cell: string | StoredNumber, column: ImportColumn): Reading {
    const hours = column.inHours && hoursIn(textOf(cell));
    if (hours) return { value: hours };
    const marks = [...(this.marks.get(column) ?? [])];
    if (marks.length > 1 && !('currency' in this.row.shape)) {
      return { error: `This column has figures in ${marks.join(' and ')}. Convert them to one currency` };
    }
    const digits = digitsOf(cell, column);
    const reading =
      typeof cell === 'string' || digits.endsWith('%') ? this.numbers.read(digits) : { value: cell.number };
    if ('error' in reading) return reading;
    return { value: rounded(String(reading.value), (value) => this.fits(value, column)) };
  }
}
