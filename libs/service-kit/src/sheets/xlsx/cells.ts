import { decimal, plain } from '@fairlead/money';
import type { Cell as StoredCell } from 'exceljs';
import utils from 'exceljs/lib/utils/utils.js';
import type { Cell } from '../grid';

/** All that a spreadsheet keeps. Digits past these are noise from binary fractions. */
const SIGNIFICANT_DIGITS = 15;
const NO_RESULT: Cell = { fault: 'a formula without a result' };

/** A code such as 0042 may be stored as 42 and padded by its format, and 21% is stored as 0.21. */
function numberCell(value: number, format = ''): Cell {
  const symbols = format.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
  const isPercent = symbols.includes('%');
  const number = plain(decimal(value.toPrecision(SIGNIFICANT_DIGITS)).times(isPercent ? 100 : 1));
  if (isPercent) return { number, shown: `${number}%` };
  const isPadded = /^0+$/.test(symbols) && /^\d+$/.test(number);
  return { number, shown: isPadded ? number.padStart(symbols.length, '0') : number };
}

function dateCell(date: Date): Cell {
  const moment = new Date(Math.round(date.getTime() / 1000) * 1000);
  // A time alone falls on the day before a spreadsheet's first.
  if (!(moment.getUTCFullYear() >= 1900)) return { fault: 'a time without a day' };
  return moment.toISOString().slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
}

function formulaCell(result: unknown, format: string | undefined, from1904?: boolean): Cell {
  if (typeof result === 'string') return result;
  if (typeof result !== 'number' || !Number.isFinite(result)) return NO_RESULT;
  return utils.isDateFmt(format) ? dateCell(utils.excelToDate(result, from1904)) : numberCell(result, format);
}

export function cellOf({ value, numFmt, result }: StoredCell, from1904?: boolean): Cell {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number') return Number.isFinite(value) ? numberCell(value, numFmt) : '';
  if (typeof value !== 'object') return String(value);
  if (value instanceof Date) return dateCell(value);
  if ('error' in value) return { fault: value.error };
  if ('richText' in value) return value.richText.map(({ text }) => text).join('');
  return formulaCell('result' in value ? value.result : result, numFmt, from1904);
}
