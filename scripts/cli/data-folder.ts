import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SetUpError } from '@fairlead/servers';
import { codeOf, messageOf } from '@fairlead/service-kit';

/** The file that marks a folder whose sample company has not finished loading. The next load clears such a folder. */
export const HALF_LOADED = 'sample-company.loading';

export function unusableFolder(cause: unknown): SetUpError {
  return new SetUpError(`Can't use the data folder (${messageOf(cause)}). Set FAIRLEAD_DATA_DIR to another.`);
}

export async function createDataFolder(folder: string): Promise<void> {
  if (existsSync(join(folder, HALF_LOADED))) {
    throw new SetUpError(
      `${folder} holds a sample company that has not finished loading. Start with --demo, or delete it.`,
    );
  }
  await mkdir(join(folder, 'secrets'), { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw unusableFolder(error);
  });
}

/** A secret that is made on first use and kept in the data folder. */
export async function keptSecret(folder: string, name: string): Promise<string> {
  const file = join(folder, 'secrets', name);
  if (!existsSync(file)) {
    // Linking a finished file is all or nothing, and when two processes race, the first one wins.
    const draft = `${file}-${randomUUID()}`;
    await writeFile(draft, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
    await link(draft, file).catch((error: unknown) => {
      if (codeOf(error) !== 'EEXIST') throw error;
    });
    await rm(draft);
  }
  return (await readFile(file, 'utf8')).trim();
}
