import { narrowed } from './spellings';

const CODES = new Set(Intl.supportedValuesOf('currency'));
const MARK = String.raw`[A-Z]{0,3}\p{Sc}|[A-Z]{3}|kr\.?|Fr\.|zł|Kč|Ft|lei|RM|Rp|R`;
const LEADING = new RegExp(String.raw`^([(+-]?) ?(${MARK}) ?(?=[\d(+.,-])`, 'u');
const TRAILING = new RegExp(String.raw`(?<=[\d)-]) ?(${MARK})(\)?)$`, 'u');
const LONGEST = 60;

export interface Figure {
  /** With its sign in front, and its separators as they were. */
  digits: string;
  /** The currency's sign or code that it had. */
  mark?: string;
}

/** Takes a number out of a currency or accounting format, such as $1,250.50, (1,250.50) or 1.250,50- €. */
export function figureIn(cell: string): Figure {
  const text = narrowed(cell).trim().replace(/\s+/g, ' ').replace(/[−–]/g, '-');
  if (text.length > LONGEST) return { digits: text };

  const [leading, trailing] = [LEADING.exec(text), TRAILING.exec(text)];
  const mark = leading?.[2] ?? trailing?.[1];
  if (mark && /^[A-Z]{3}$/.test(mark) && !CODES.has(mark)) return { digits: text };
  const bare = leading ? text.replace(LEADING, '$1') : text.replace(TRAILING, '$2');

  // An accounting format shows zero as a padded dash. A dash that was typed may mean that there is no figure.
  if (bare === '-' && (mark ?? cell.endsWith('  '))) return { digits: '0', mark };
  return { digits: bare.replace(/^\( ?(.*\S) ?\)$|^(.*\d)-$/, '-$1$2').replace(/^- /, '-'), mark };
}
