import type { Readable } from 'node:stream';

/** A `temporary` file lives for one request, a `tasks` file until its task ends, and a document's for good. */
export type StorageArea = 'temporary' | 'tasks' | 'documents';

export interface ListedFile {
  key: string;
  size: number;
  writtenAt: Date;
}

/** Keeps documents, and carries files between the gateway and the services, since a NATS message holds only 1 MB. */
export interface FileStore {
  /** Returns the new file's key. Content that breaks off leaves nothing behind. */
  put(area: StorageArea, content: AsyncIterable<Buffer | string>): Promise<string>;
  /** Moves a file to another shelf, and returns its new key. */
  move(key: string, area: StorageArea): Promise<string>;
  read(key: string): Readable;
  list(area: StorageArea): AsyncIterable<ListedFile>;
  /** Puts a file back under the key that it had. */
  restore(key: string, content: AsyncIterable<Buffer | string>): Promise<void>;
  remove(key: string): Promise<void>;
}
