import { plain } from '@fairlead/money';
import { type Interpretations, type Reading, TwoWayReader } from './two-ways';

export type DecimalMark = 'point' | 'comma';

const PATTERNS: Record<DecimalMark, RegExp> = {
  point: /^([+-]?)(\d*|[1-9]\d{0,2}(?:(?:[, '’]\d{3})+|(?:,\d{2})+,\d{3}))(?:\.(\d*))?$/,
  comma: /^([+-]?)(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?$/,
};
const LONGEST = 60;

function readWith(mark: DecimalMark, text: string): string | undefined {
  const exponent = /e[+-]?\d{1,2}$/i.exec(text)?.[0] ?? '';
  const [, sign, whole = '', fraction = ''] = PATTERNS[mark].exec(text.slice(0, text.length - exponent.length)) ?? [];
  // Nobody groups thousands in front of an exponent, so 1.234e3 has one meaning.
  if (whole + fraction === '' || (exponent && /\D/.test(whole))) return undefined;
  return plain(`${sign ?? ''}0${whole.replace(/\D/g, '')}.${fraction}0${exponent}`);
}

function readingsOf(text: string): Interpretations<DecimalMark> {
  if (text.length > LONGEST) return {};
  const spaced = text.replace(/\s/g, ' ');
  return { point: readWith('point', spaced), comma: readWith('comma', spaced) };
}

/** Reads the numbers of one file. 1,234 can mean two things, so the file's other numbers decide, or its owner. */
export class NumberReader extends TwoWayReader<DecimalMark> {
  constructor(
    stated?: DecimalMark,
    private readonly delimiter?: string,
  ) {
    super(['point', 'comma'], readingsOf, stated);
  }

  read(text: string): Reading {
    const [value, other] = this.meaningsOf(text);
    // Where the comma marks decimals, spreadsheets part their columns with something else.
    const hasPoint = this.shown.size === 0 && this.delimiter === ',' && text.includes('.');
    if (other && !hasPoint) {
      return { error: `${text} could be ${value} or ${other}. Say which decimal mark the file uses`, open: 'numbers' };
    }
    if (value) return { value };
    return { error: `"${text}" is not a plain number${this.stated ? ` with a decimal ${this.stated}` : ''}` };
  }
}
