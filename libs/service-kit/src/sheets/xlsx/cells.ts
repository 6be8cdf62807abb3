import { decimal, plain } from '@fairlead/money';
import type { Cell } from '../grid';
import type { Book, NumberStyle } from './book';

/** A `c` element of a sheet. */
export interface StoredCell {
  type?: string;
  style?: string;
  hasFormula: boolean;
  text: string;
}

/** All that a spreadsheet keeps. Digits past these are noise from binary fractions. */
const SIGNIFICANT_DIGITS = 15;
const SECONDS_A_DAY = 86_400;

/** A code such as 0042 may be stored as 42 and padded by its format, and 21% is stored as 0.21. */
function numberCell(value: number, { isPercent, digits = 0 }: NumberStyle): Cell {
  const number = plain(decimal(value.toPrecision(SIGNIFICANT_DIGITS)).times(isPercent ? 100 : 1));
  if (isPercent) return { number, shown: `${number}%` };
  return { number, shown: /^\d+$/.test(number) ? number.padStart(digits, '0') : number };
}

function dateCell(days: number, from1904: boolean): Cell {
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const moment = new Date(start + Math.round(days * SECONDS_A_DAY) * 1000);
  // A time alone falls on the day before a spreadsheet's first.
  if (days < 1 || !(moment.getUTCFullYear() >= 1900)) return { fault: 'a time without a day' };
  return moment.toISOString().slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
}

export function cellOf({ type = 'n', style = '0', hasFormula, text }: StoredCell, book: Book): Cell {
  if (type === 'str' || type === 'inlineStr') return text;
  if (text === '') return hasFormula ? { fault: 'a formula without a result' } : '';
  if (type === 's') return book.texts[Number(text)] ?? { fault: 'a text that the workbook has lost' };
  if (type === 'b') return String(text !== '0');
  if (type === 'e') return { fault: text.slice(0, 40) };

  const [value, format = {}] = [Number(text), book.styles[Number(style)]];
  if (type === 'd' || !Number.isFinite(value)) return text;
  return format.isDate ? dateCell(value, book.from1904) : numberCell(value, format);
}
