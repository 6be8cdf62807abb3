import { mkdtemp, rm } from 'node:fs/promises';
import { z } from 'zod';

/** A backup is a gzipped tar file: the manifest, each stored file, and last the database. */
export const MANIFEST = 'manifest.json';
export const DATABASE = 'database.dump';
export const STORED_FILE = /^files\/((?:documents|tasks)\/[\da-f-]{36})$/;

export const Manifest = z.object({
  product: z.literal('fairlead'),
  version: z.string(),
  takenAt: z.string(),
  rootKey: z.string(),
  /** Each as `service: name`, so that an older release can refuse it before it writes anything. */
  migrations: z.array(z.string()),
});
export type Manifest = z.infer<typeof Manifest>;

/** A dump can be too large for the system's temporary folder, so the caller says where it goes. */
export async function withScratch<Result>(prefix: string, job: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(prefix);
  return job(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
