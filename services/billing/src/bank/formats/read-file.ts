import { MAX_STATEMENT_LINES } from '@fairlead/contracts';
import { decodedText, refused } from '@fairlead/service-kit';
import { textOfXml } from '../../documents-in/xml-tree';
import { readCamt } from './camt';
import { readMt940 } from './mt940';
import { readOfx } from './ofx';
import type { ReadStatement } from './read-statement';
import { readSheet, type SheetChoices, type SheetLayout, tableOf, tooManyLines } from './sheet';

export interface ReadFile {
  statements: ReadStatement[];
  /** Of a sheet, to be remembered. */
  layout?: SheetLayout;
}

async function read(file: Buffer, choices: SheetChoices, known: readonly SheetLayout[]): Promise<ReadFile> {
  const head = file.toString('latin1', 0, 8000);
  if (head.includes('<OFX>')) {
    const isWindows = /^CHARSET: ?(1252|ISO-8859-1)/m.test(head) && !/^ENCODING: ?UTF-8/m.test(head);
    return { statements: readOfx(textOfXml(file, choices.encoding ?? (isWindows ? 'windows-1252' : undefined))) };
  }
  if (/^[^\w<]{0,100}</.test(head.replace(/^\xef\xbb\xbf/, '')))
    return { statements: readCamt(textOfXml(file, choices.encoding)) };
  if (/^(\xef\xbb\xbf)?:20:/m.test(head) && /^:25:/m.test(head)) {
    // It can't name its encoding, so that is remembered as a sheet's is.
    const encoding = choices.encoding ?? known.find(({ headers }) => headers === 'MT940')?.encoding;
    return {
      statements: readMt940(decodedText(file, encoding ?? 'utf-8')),
      layout: encoding ? { headers: 'MT940', encoding } : undefined,
    };
  }
  const { table, layout } = await tableOf(file, choices, known);
  return { statements: [await readSheet(table, layout)], layout };
}

/** Each format begins in its own way. */
export async function readStatementFile(
  file: Buffer,
  choices: SheetChoices,
  known: readonly SheetLayout[],
): Promise<ReadFile> {
  const found = await read(file, choices, known);
  const statements = found.statements.filter(({ days, lines }) => days.length + lines.length > 0);
  if (statements.length === 0) {
    throw refused('no-statement', 'This file holds no statement. Send camt.053, camt.052, MT940, OFX, CSV or xlsx.');
  }
  if (statements.length > MAX_STATEMENT_LINES || statements.flatMap(({ lines }) => lines).length > MAX_STATEMENT_LINES)
    throw tooManyLines();
  return { ...found, statements };
}
