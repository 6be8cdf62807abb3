import { SaxesParser } from 'saxes';
import { LONGEST_CELL } from './parts';

const MAX_DEPTH = 100;

export type Attributes = Record<string, string | undefined>;

export interface Visitor {
  open?: (tag: string, attributes: Attributes, parent?: string) => void;
  /** `text` is what the latest cell or shared text holds, in all of its runs. */
  close?: (tag: string, text: string) => void;
}

/** XML can't hold control characters, so a workbook spells them out, as in _x000D_. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_all, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Tags come without their prefix, which programs other than Excel give them. */
export function parserFor({ open, close }: Visitor): SaxesParser {
  const parser = new SaxesParser();
  const path: string[] = [];
  let text = '';

  parser.on('opentag', ({ name, attributes }) => {
    const tag = name.slice(name.indexOf(':') + 1);
    if (tag === 'c' || tag === 'si') text = '';
    open?.(tag, attributes, path.at(-1));
    if (path.push(tag) > MAX_DEPTH) throw new Error('it is nested too deeply');
  });
  parser.on('closetag', () => {
    const tag = path.pop() ?? '';
    close?.(tag, tag === 'c' || tag === 'si' ? unescaped(text) : '');
  });

  function gather(piece: string): void {
    // An `rPh` holds the pronunciation of a Japanese text.
    const isValue = path.at(-1) === 'v' || (path.at(-1) === 't' && path.at(-2) !== 'rPh');
    if (isValue) text += piece;
    if (text.length > LONGEST_CELL) throw new Error('a cell is too long');
  }
  parser.on('text', gather);
  parser.on('cdata', gather);
  return parser;
}

export async function visit(xml: AsyncIterable<string>, visitor: Visitor): Promise<void> {
  const parser = parserFor(visitor);
  for await (const piece of xml) parser.write(piece);
  parser.close();
}
