import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { FileStore, Shelf } from './file-store';

export class FolderStore implements FileStore {
  constructor(private readonly folder: string) {}

  async put(shelf: Shelf, content: AsyncIterable<Buffer | string>): Promise<string> {
    const key = await this.newKey(shelf);
    try {
      await writeFile(join(this.folder, key), content, { mode: 0o600, flush: true });
    } catch (error) {
      await this.remove(key);
      throw error;
    }
    return key;
  }

  async move(key: string, shelf: Shelf): Promise<string> {
    const moved = await this.newKey(shelf);
    await rename(join(this.folder, key), join(this.folder, moved));
    return moved;
  }

  read(key: string): Readable {
    return createReadStream(join(this.folder, key));
  }

  remove(key: string): Promise<void> {
    return rm(join(this.folder, key), { force: true });
  }

  async sweep(writtenBefore: Date): Promise<void> {
    const shelf = join(this.folder, 'temporary');
    await mkdir(shelf, { recursive: true });
    for (const name of await readdir(shelf)) {
      const file = await stat(join(shelf, name)).catch(() => undefined);
      if (file && file.mtime < writtenBefore) await this.remove(`temporary/${name}`);
    }
  }

  private async newKey(shelf: Shelf): Promise<string> {
    await mkdir(join(this.folder, shelf), { recursive: true });
    return `${shelf}/${randomUUID()}`;
  }
}
