import { plainDate } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { decodedText, messageOf, refused } from '@fairlead/service-kit';
import { SaxesParser } from 'saxes';

const MAX_DEPTH = 60;

/** An element of a document that came from outside, named without its prefix. */
export class XmlElement {
  readonly children: XmlElement[] = [];
  ownText = '';

  constructor(
    readonly name: string,
    readonly attributes: Record<string, string | undefined> = {},
  ) {}

  /** The elements at a path such as `Bal/Amt`. */
  all(path: string): XmlElement[] {
    return path
      .split('/')
      .reduce<XmlElement[]>(
        (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
        [this],
      );
  }

  /** The first element at any of the paths. */
  first(...paths: string[]): XmlElement | undefined {
    return paths.flatMap((path) => this.all(path))[0];
  }

  /** The first text at any of the paths. With none, its own. */
  text(...paths: string[]): string | undefined {
    const among = paths.length > 0 ? paths.flatMap((path) => this.all(path)) : [this];
    return among.map(({ ownText }) => ownText.trim()).find(Boolean);
  }
}

/** It expands no entity that a document declares, so a file can reach nothing beyond itself. */
export function readXml(xml: string): XmlElement {
  const top = new XmlElement('');
  const path = [top];
  const parser = new SaxesParser();
  const gather = (text: string): void => void ((path.at(-1) ?? top).ownText += text);
  parser.on('opentag', ({ name, attributes }) => {
    const element = new XmlElement(name.slice(name.indexOf(':') + 1), attributes);
    path.at(-1)?.children.push(element);
    if (path.push(element) > MAX_DEPTH) throw new Error('It is nested too deeply.');
  });
  parser.on('closetag', () => void path.pop());
  parser.on('text', gather);
  parser.on('cdata', gather);

  try {
    parser.write(xml.trimStart()).close();
  } catch (error) {
    throw refused('unreadable-file', `This file's XML is broken or cut short. ${messageOf(error)}`);
  }
  return top.children[0] ?? top;
}

/** An XML file names its own encoding. */
export function textOfXml(file: Buffer, encoding?: string): string {
  const declared = /^[^<]{0,8}<\?xml[^>]{0,100}encoding=["']([\w-]+)/.exec(file.toString('latin1', 0, 200))?.[1];
  return decodedText(file, encoding ?? declared ?? 'utf-8');
}

/** A figure as XML writes it. */
export function figureIn(text: string | undefined, what: string): string {
  if (text && /^[+-]?(\d{1,15}(\.\d{0,15})?|\.\d{1,15})$/.test(text)) return plain(text.replace(/^\+/, ''));
  throw refused('unreadable-file', `${what} is ${text ? `"${text.slice(0, 40)}", which is no number` : 'missing'}.`);
}

export function dayIn(text: string | undefined, what: string): string {
  const { data } = plainDate.safeParse(text?.slice(0, 10));
  if (data) return data;
  throw refused('unreadable-file', `${what} is ${text ? `"${text.slice(0, 40)}", which is no date` : 'missing'}.`);
}
