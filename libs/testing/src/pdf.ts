import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** The text of a PDF, as a reader would copy it, with each run of white space made one space. */
export async function textOfPdf(pdf: ArrayBuffer | Uint8Array): Promise<string> {
  const reading = promisify(execFile)(process.execPath, [join(__dirname, 'pdf-text.mjs')]);
  reading.child.stdin?.end(new Uint8Array(pdf));
  return (await reading).stdout.replace(/\s+/g, ' ');
}
