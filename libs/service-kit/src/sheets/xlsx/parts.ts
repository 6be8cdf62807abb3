import { MAX_IMPORT_ROWS } from '@fairlead/contracts';
import { type Problem, tooLarge } from '@fairlead/rules';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';

const MB = 2 ** 20;
const MAX_PARTS = 2000;
const MAX_UNPACKED_BYTES = 200 * MB;
/** For a part that is kept in memory, such as the texts that the sheets share. */
const MAX_KEPT_BYTES = 50 * MB;
export const LONGEST_CELL = MB;

function tooLargeUnpacked(): Problem {
  return tooLarge('too-large', `This workbook is too large. Split it into files of up to ${MAX_IMPORT_ROWS} rows.`);
}

/** The XML files inside a workbook. Each is refused as soon as it unpacks to more than the directory said. */
export class Parts {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async of(file: Buffer): Promise<Parts> {
    const zip = await fromBufferPromise(file);
    if (zip.entryCount > MAX_PARTS) throw tooLargeUnpacked();

    const entries = new Map<string, Entry>();
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      entries.set(entry.fileName.toLowerCase(), entry);
      unpacked += entry.uncompressedSize;
    }
    if (unpacked > MAX_UNPACKED_BYTES) throw tooLargeUnpacked();
    return new Parts(zip, entries);
  }

  toKeep(path: string): AsyncIterable<string> {
    if (this.entryAt(path).uncompressedSize > MAX_KEPT_BYTES) throw tooLargeUnpacked();
    return this.stream(path);
  }

  /** In pieces. The parser gathers all that lies between two tags, so that much must stay small. */
  async *stream(path: string): AsyncIterable<string> {
    const content = await this.zip.openReadStreamPromise(this.entryAt(path));
    let sinceLastTag = 0;
    for await (const piece of content.setEncoding('utf8') as AsyncIterable<string>) {
      const tagAt = piece.lastIndexOf('<');
      sinceLastTag = tagAt < 0 ? sinceLastTag + piece.length : piece.length - tagAt;
      if (sinceLastTag > LONGEST_CELL) throw new Error('a cell is too long');
      yield piece;
    }
  }

  private entryAt(path: string): Entry {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new Error(`it has no ${path}`);
    return entry;
  }
}
