import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, opendir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import type { FileStore, ListedFile, StorageArea } from './file-store';

export class FolderStore implements FileStore {
  constructor(private readonly folder: string) {}

  async put(area: StorageArea, content: AsyncIterable<Buffer | string>): Promise<string> {
    const key = `${area}/${randomUUID()}`;
    await this.restore(key, content);
    return key;
  }

  async restore(key: string, content: AsyncIterable<Buffer | string>): Promise<void> {
    try {
      await writeFile(await this.placeFor(key), content, { mode: 0o600, flush: true });
    } catch (error) {
      await this.remove(key);
      throw error;
    }
  }

  async move(key: string, area: StorageArea): Promise<string> {
    const moved = `${area}/${randomUUID()}`;
    await rename(join(this.folder, key), await this.placeFor(moved));
    return moved;
  }

  read(key: string): Readable {
    return createReadStream(join(this.folder, key));
  }

  remove(key: string): Promise<void> {
    return rm(join(this.folder, key), { force: true });
  }

  async *list(area: StorageArea): AsyncIterable<ListedFile> {
    const folder = join(this.folder, area);
    if (!existsSync(folder)) return;
    for await (const { name } of await opendir(folder)) {
      const file = await stat(join(folder, name)).catch(() => undefined);
      if (file) yield { key: `${area}/${name}`, size: file.size, writtenAt: file.mtime };
    }
  }

  private async placeFor(key: string): Promise<string> {
    const path = join(this.folder, key);
    await mkdir(dirname(path), { recursive: true });
    return path;
  }
}
