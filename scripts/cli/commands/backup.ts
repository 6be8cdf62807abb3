import { createReadStream, createWriteStream } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { SetUpError } from '@fairlead/servers';
import { clock, type FileStore, openFileStore } from '@fairlead/service-kit';
import { MigrationExecutor } from 'typeorm';
import { pack, type Pack } from 'tar-stream';
import { DATABASE, MANIFEST, type Manifest, withScratch } from '../backups/archive';
import { newFileAt } from '../backups/new-file';
import { dumpDatabase } from '../backups/postgres-tools';
import { version } from '../installation';
import { services } from '../services';
import { fileSettings } from '../runtime-settings';
import { readSettings } from '../settings';
import { rootKeyOf, withDatabase, withSchema } from '../stored-data';

const DATED_NAME = /^fairlead-\d{8}T\d{6}Z\.tar\.gz$/;

async function appliedMigrations(databaseUrl: string): Promise<string[]> {
  const names: string[] = [];
  for (const service of Object.values(services)) {
    const applied = await withSchema(databaseUrl, service, (db) => new MigrationExecutor(db).getExecutedMigrations());
    names.push(...applied.map(({ name }) => `${service.name}: ${name}`));
  }
  return names;
}

/** The files are listed after the dump was taken. A document's never change or go, so all that it names are there. */
async function fill(archive: Pack, manifest: Manifest, files: FileStore, dump: string): Promise<void> {
  const add = (name: string, size: number, content: Readable): Promise<void> =>
    pipeline(content, archive.entry({ name, size, mode: 0o600 }));

  archive.entry({ name: MANIFEST, mode: 0o600 }, JSON.stringify(manifest));
  for await (const { key, size } of files.list('documents')) await add(`files/${key}`, size, files.read(key));
  for await (const { key } of files.list('tasks')) {
    // The file of an import goes when that ends, which may be now.
    const content = await buffer(files.read(key)).catch(() => undefined);
    if (content) archive.entry({ name: `files/${key}`, mode: 0o600 }, content);
  }
  await add(DATABASE, (await stat(dump)).size, createReadStream(dump));
  archive.finalize();
}

async function removeOlder(folder: string, kept: number): Promise<void> {
  const dated = (await readdir(folder)).filter((name) => DATED_NAME.test(name)).sort();
  for (const name of dated.slice(0, -kept)) await rm(join(folder, name));
}

export async function backup(destination: string, { keep }: { keep?: string }): Promise<void> {
  if (keep !== undefined && !/^[1-9]\d*$/.test(keep)) throw new SetUpError('--keep: Give a count of 1 or more.');
  const settings = readSettings();
  const [file, rootKey] = [await newFileAt(destination, 'fairlead', 'tar.gz'), await rootKeyOf(settings)];

  // It gets its name last, so a file of that name is always whole.
  await withScratch(`${file}.unfinished-`, async (scratch) => {
    const [dump, draft] = [join(scratch, DATABASE), join(scratch, 'archive')];
    const takenAt = clock.instant();
    const migrations = await withDatabase(settings, async (url) => {
      const applied = await appliedMigrations(url);
      if (applied.length === 0) throw new SetUpError('The database holds no Fairlead data. Check DATABASE_URL.');
      await dumpDatabase(url, dump);
      return applied;
    });

    const archive = pack();
    const manifest: Manifest = { product: 'fairlead', version, takenAt, rootKey, migrations };
    await Promise.all([
      fill(archive, manifest, openFileStore(fileSettings(settings)), dump),
      pipeline(
        archive,
        createGzip({ level: constants.Z_BEST_SPEED }),
        createWriteStream(draft, { mode: 0o600, flush: true }),
      ),
    ]);
    await rename(draft, file);
  });

  if (keep !== undefined) await removeOlder(dirname(file), Number(keep));
  console.log(`Backed up to ${file}. It holds the root key, so keep it as safe as the data.`);
}
