import { posix } from 'node:path';
import { isDateFormat, isPercentFormat } from 'numfmt';
import type { Parts } from './parts';
import { visit } from './xml';

/** What a cell's format makes of its number. `digits` is the length that it pads a code to. */
export interface NumberStyle {
  isDate?: boolean;
  isPercent?: boolean;
  digits?: number;
}

/** What the sheets of a workbook share. */
export interface Book {
  /** Those that are not hidden. */
  sheets: { name: string; path: string }[];
  texts: string[];
  styles: NumberStyle[];
  from1904: boolean;
}

const LONGEST_FORMAT = 255;
/** Excel has room for 250. */
const MAX_FORMATS = 5000;
const [PLAIN, DATE, PERCENT]: [NumberStyle, NumberStyle, NumberStyle] = [{}, { isDate: true }, { isPercent: true }];

/** A workbook names these formats by number alone (ECMA-376 part 1, 18.8.30). The later ones are East Asian and Thai. */
function builtIn(id: number): NumberStyle {
  const within = (first: number, last: number): boolean => id >= first && id <= last;
  if (within(9, 10) || within(67, 68)) return PERCENT;
  return within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58) || within(71, 81) ? DATE : PLAIN;
}

function styleOf(format: string): NumberStyle {
  if (isDateFormat(format)) return DATE;
  if (isPercentFormat(format)) return PERCENT;
  const symbols = format.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
  return /^0+$/.test(symbols) ? { digits: symbols.length } : PLAIN;
}

async function readStyles(xml: AsyncIterable<string>): Promise<NumberStyle[]> {
  const own = new Map<string, NumberStyle>();
  const styles: NumberStyle[] = [];
  let formats = 0;
  await visit(xml, {
    open(tag, { numFmtId = '0', formatCode = '' }, parent) {
      if (tag === 'numFmt' && parent === 'numFmts') {
        if (++formats > MAX_FORMATS) throw new Error('it has too many number formats');
        own.set(numFmtId, styleOf(formatCode.slice(0, LONGEST_FORMAT)));
      }
      if (tag === 'xf' && parent === 'cellXfs') styles.push(own.get(numFmtId) ?? builtIn(Number(numFmtId)));
    },
  });
  return styles;
}

async function readTexts(xml: AsyncIterable<string>): Promise<string[]> {
  const texts: string[] = [];
  await visit(xml, { close: (tag, text) => tag === 'si' && texts.push(text) });
  return texts;
}

export async function readBook(parts: Parts): Promise<Book> {
  const book: Book = { sheets: [], texts: [], styles: [], from1904: false };
  const links = new Map<string | undefined, { type: string; path: string }>();
  await visit(parts.toKeep('xl/_rels/workbook.xml.rels'), {
    open: (_tag, { Id, Type = '', Target = '' }) =>
      links.set(Id, { type: posix.basename(Type), path: posix.resolve('/xl', Target).slice(1) }),
  });
  await visit(parts.toKeep('xl/workbook.xml'), {
    open(tag, { name = '', state = 'visible', date1904, ...others }, parent) {
      if (tag === 'workbookPr' && parent === 'workbook') book.from1904 = date1904 === '1' || date1904 === 'true';
      if (tag !== 'sheet' || state !== 'visible') return;
      const link = links.get(Object.entries(others).find(([attribute]) => attribute.endsWith(':id'))?.[1]);
      if (link?.type === 'worksheet') book.sheets.push({ name, path: link.path });
    },
  });

  const [styles, texts] = ['styles', 'sharedStrings'].map((wanted) =>
    [...links.values()].find(({ type }) => type === wanted),
  );
  if (styles) book.styles = await readStyles(parts.toKeep(styles.path));
  if (texts) book.texts = await readTexts(parts.toKeep(texts.path));
  return book;
}
