import { plain } from '@fairlead/money';

export type DecimalMark = 'point' | 'comma';

type Readings = Partial<Record<DecimalMark, string>>;

const PATTERNS: Record<DecimalMark, RegExp> = {
  point: /^([+-]?)(\d*|[1-9]\d{0,2}(?:(?:[, '’]\d{3})+|(?:,\d{2})+,\d{3}))(?:\.(\d*))?$/,
  comma: /^([+-]?)(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?$/,
};

function readWith(mark: DecimalMark, text: string): string | undefined {
  const exponent = /e[+-]?\d{1,2}$/i.exec(text)?.[0] ?? '';
  const [, sign, whole = '', fraction = ''] = PATTERNS[mark].exec(text.slice(0, text.length - exponent.length)) ?? [];
  // Nobody groups thousands in front of an exponent, so 1.234e3 has one meaning.
  if (whole + fraction === '' || (exponent && /\D/.test(whole))) return undefined;
  return plain(`${sign ?? ''}0${whole.replace(/\D/g, '')}.${fraction}0${exponent}`);
}

function readingsOf(text: string): Readings {
  const spaced = text.trim().replace(/\s/g, ' ');
  return { point: readWith('point', spaced), comma: readWith('comma', spaced) };
}

/** Reads the numbers of one file. 1,234 can mean two things, so the file's other numbers decide, or its owner. */
export class NumberReader {
  private readonly mark: DecimalMark | undefined;
  private readonly pointUnlessShown: boolean;

  constructor(
    texts: readonly string[],
    private readonly file: { stated?: DecimalMark; delimiter?: string },
  ) {
    const shown = new Set<DecimalMark>();
    for (const { point, comma } of texts.map(readingsOf)) {
      if (point && !comma) shown.add('point');
      if (comma && !point) shown.add('comma');
    }
    this.mark = file.stated ?? (shown.size === 1 ? [...shown][0] : undefined);
    // Where the comma marks decimals, spreadsheets part their columns with something else.
    this.pointUnlessShown = shown.size === 0 && file.delimiter === ',';
  }

  read(text: string): { value: string } | { error: string; ambiguous?: true } {
    const readings = readingsOf(text);
    const { point, comma } = readings;

    if (point && comma && point !== comma && !this.mark) {
      if (this.pointUnlessShown && text.includes('.')) return { value: point };
      return { error: `${text} could be ${point} or ${comma}. Say which decimal mark the file uses`, ambiguous: true };
    }
    const value = this.mark ? readings[this.mark] : (point ?? comma);
    if (value) return { value };

    const { stated } = this.file;
    return { error: `"${text}" is not a plain number${stated ? ` with a decimal ${stated}` : ''}` };
  }
}
