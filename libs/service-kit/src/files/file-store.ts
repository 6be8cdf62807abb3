import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** A `temporary` file lives for one request. A `tasks` file lives until its task ends. */
type Shelf = 'temporary' | 'tasks';

/** Carries files between the gateway and the services, since a NATS message holds only 1 MB. */
export class FileStore {
  constructor(private readonly folder: string) {}

  /** Returns the new file's key. Content that breaks off leaves nothing behind. */
  async put(shelf: Shelf, content: AsyncIterable<Buffer | string>): Promise<string> {
    const key = `${shelf}/${randomUUID()}`;
    const path = join(this.folder, key);
    await mkdir(dirname(path), { recursive: true });
    try {
      await pipeline(content, createWriteStream(path, { mode: 0o600 }));
    } catch (error) {
      await this.remove(key);
      throw error;
    }
    return key;
  }

  read(key: string): Readable {
    return createReadStream(join(this.folder, key));
  }

  remove(key: string): Promise<void> {
    return rm(join(this.folder, key), { force: true });
  }

  /** Removes the temporary files that a crash left behind. */
  async sweep(writtenBefore: Date): Promise<void> {
    const shelf = join(this.folder, 'temporary');
    await mkdir(shelf, { recursive: true });
    for (const name of await readdir(shelf)) {
      const file = await stat(join(shelf, name)).catch(() => undefined);
      if (file && file.mtime < writtenBefore) await this.remove(`temporary/${name}`);
    }
  }
}
