import { setImmediate as nextTurn } from 'node:timers/promises';
import { MAX_IMPORT_ROWS } from '@fairlead/contracts';
import { malformed, refused, tooLarge } from '@fairlead/rules';
import { parse } from 'csv-parse';
import { messageOf } from '../problems/failures';
import { type Grid, type GridRow, isBlank, MAX_COLUMNS, tooManyColumns } from './grid';

const DELIMITERS = [',', ';', '\t', '|'];
const SLICE_BYTES = 16 * 1024;
const MAX_ROW_BYTES = 256 * 1024;
/** Empty rows don't count towards the limit, but reading stops well before a flood of them costs time. */
const MAX_EMPTY_ROWS = MAX_IMPORT_ROWS;

export function decodedText(bytes: Buffer, encoding: string): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no euro sign or curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch (error) {
    const choices =
      "Name its encoding: windows-1252 for Excel's CSV on most of Windows, or utf-16le for its Unicode text";
    if ((error as Error).name === 'RangeError') {
      throw malformed('unknown-encoding', `No encoding is called ${encoding}. ${choices}.`, 'encoding');
    }
    const code = /^utf-?8$/i.test(encoding) ? 'not-utf-8' : 'wrong-encoding';
    const detail = `This file is neither ${encoding.toUpperCase()} text nor xlsx. ${choices}.`;
    throw refused(code, `${detail} Or save it as "CSV UTF-8" or as xlsx.`, 'encoding');
  }
}

export function readCsv(bytes: Buffer, encoding = 'utf-8'): Grid[] {
  const file = Buffer.from(decodedText(bytes, encoding));
  return DELIMITERS.map((delimiter) => ({ delimiter, rows: () => rowsOf(file, delimiter) }));
}

async function* rowsOf(file: Buffer, delimiter: string): AsyncIterable<GridRow> {
  let number = 0;
  let empty = 0;
  for await (const records of recordsOf(file, delimiter)) {
    for (const cells of records) {
      number += 1;
      if (!cells.slice(MAX_COLUMNS).every(isBlank)) throw tooManyColumns(number);
      if (!cells.every(isBlank)) yield { number, cells: cells.slice(0, MAX_COLUMNS) };
      else if (++empty > MAX_EMPTY_ROWS) {
        throw tooLarge('too-many-rows', `This file has over ${MAX_EMPTY_ROWS} empty rows. Delete them.`);
      }
    }
  }
}

/** The parser is fed by hand, since a stream that fails drops the rows before the fault, the header among them. */
async function* recordsOf(file: Buffer, delimiter: string): AsyncIterable<string[][]> {
  const parsed: string[][] = [];
  const parser = parse({
    delimiter,
    bom: true,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    on_record: (cells) => void parsed.push(cells),
  }).on('error', () => undefined);

  let rowsRead = 0;
  let lastRowAt = 0;
  for (let at = 0; at < file.length + SLICE_BYTES; at += SLICE_BYTES) {
    const fault = await new Promise((resolve) =>
      at < file.length ? parser.write(file.subarray(at, at + SLICE_BYTES), resolve) : parser.end(resolve),
    );
    if (parsed.length > 0) lastRowAt = at;
    rowsRead += parsed.length;
    yield parsed.splice(0);

    if (fault || at - lastRowAt > MAX_ROW_BYTES) {
      const cause = fault ? messageOf(fault) : 'It does not end, so a quote may have been left open';
      throw refused('unreadable-file', `Row ${rowsRead + 1} of this CSV file can't be read. ${cause}.`);
    }
    await nextTurn();
  }
}
