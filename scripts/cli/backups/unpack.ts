import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { SetUpError } from '@fairlead/servers';
import { messageOf } from '@fairlead/service-kit';
import { extract } from 'tar-stream';
import { DATABASE, MANIFEST, Manifest, STORED_FILE } from './archive';

export interface Unpacked {
  manifest: Manifest;
  dump: string;
  /** Where each stored file lies, by its key. */
  files: Map<string, string>;
}

async function writeEntries(entries: ReturnType<typeof extract>, folder: string): Promise<Unpacked['files']> {
  const files = new Map<string, string>();
  for await (const entry of entries) {
    const { name } = entry.header;
    const key = STORED_FILE.exec(name)?.[1];
    if (!key && name !== MANIFEST && name !== DATABASE) throw new Error(`it holds ${name}`);

    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    await pipeline(entry, createWriteStream(path));
    if (key) files.set(key, path);
  }
  return files;
}

/** Reads the whole archive, up to its checksum, before anything is restored from it. */
export async function unpack(archive: string, folder: string): Promise<Unpacked> {
  try {
    const entries = extract();
    const [files] = await Promise.all([
      writeEntries(entries, folder),
      pipeline(createReadStream(archive), createGunzip(), entries),
    ]);
    const manifest = Manifest.parse(JSON.parse(await readFile(join(folder, MANIFEST), 'utf8')));
    return { manifest, dump: join(folder, DATABASE), files };
  } catch (error) {
    throw new SetUpError(`${archive} is not a whole Fairlead backup (${messageOf(error)}). Nothing was restored.`);
  }
}
