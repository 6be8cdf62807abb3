import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serviceNames } from '@fairlead/contracts';
import { identity } from '@fairlead/identity';
import { SetUpError } from '@fairlead/servers';
import { JOB_SCHEMA, migrationsOf, openFileStore } from '@fairlead/service-kit';
import type { DataSource } from 'typeorm';
import { type Manifest, withScratch } from '../backups/archive';
import { loadDump } from '../backups/load-dump';
import { asSql } from '../backups/postgres-tools';
import { unpack, type Unpacked } from '../backups/unpack';
import { createDataFolder } from '../data-folder';
import { services } from '../services';
import { fileSettings } from '../runtime-settings';
import { readSettings, type Settings } from '../settings';
import { withPrivatePostgres, withSchema } from '../stored-data';
import { migrateEveryService } from './migrate';

function assertReadable({ migrations, version, rootKey }: Manifest, { FAIRLEAD_SECRET }: Settings): void {
  const known = Object.values(services).flatMap((service) =>
    migrationsOf(service).map((Migration) => `${service.name}: ${new Migration().name ?? ''}`),
  );
  if (migrations.some((name) => !known.includes(name))) {
    throw new SetUpError(`This backup was made by a later release of Fairlead (${version}). Restore it with that one.`);
  }
  if (FAIRLEAD_SECRET !== undefined && FAIRLEAD_SECRET !== rootKey) {
    throw new SetUpError(
      "FAIRLEAD_SECRET is not this backup's root key, without which its audit trail can't be verified. " +
        'Set it to the rootKey in the output of: tar -xzOf <backup> manifest.json',
    );
  }
}

/** An install that was started, but never set up, is empty too. */
async function clearEmpty(database: DataSource): Promise<void> {
  const [{ isInUse, hasSchema }] = await database.query<[Record<'isInUse' | 'hasSchema', boolean>]>(
    `SELECT to_regclass('identity.company') IS NOT NULL AS "hasSchema",
            EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database()
                    AND application_name LIKE 'fairlead-%' AND pid <> pg_backend_pid()) AS "isInUse"`,
  );
  if (hasSchema && (await database.query<unknown[]>('SELECT FROM identity.company')).length > 0) {
    throw new SetUpError('This install holds a company already. Restore into a new data folder or database.');
  }
  if (isInUse) throw new SetUpError('Fairlead is running on this database. Stop it first.');
  await database.query(`DROP SCHEMA IF EXISTS ${[...serviceNames, JOB_SCHEMA].join(', ')} CASCADE`);
}

/** The database comes last, in one transaction, so a restore that breaks off leaves an install that is still empty. */
async function load(databaseUrl: string, { manifest, dump, files }: Unpacked, settings: Settings): Promise<void> {
  await withSchema(databaseUrl, identity, clearEmpty);

  const store = openFileStore(fileSettings(settings));
  for (const [key, path] of files) await store.restore(key, createReadStream(path));
  if (settings.FAIRLEAD_SECRET === undefined) {
    const keyFile = join(settings.FAIRLEAD_DATA_DIR, 'secrets', 'root-key');
    await writeFile(keyFile, manifest.rootKey, { mode: 0o600, flush: true });
  }
  await loadDump(databaseUrl, dump);
  await migrateEveryService(databaseUrl);
}

export async function restore(archive: string): Promise<void> {
  const settings = readSettings();
  const { DATABASE_URL, FAIRLEAD_DATA_DIR: folder } = settings;
  await createDataFolder(folder);

  await withScratch(join(folder, 'restoring-'), async (scratch) => {
    const unpacked = await unpack(archive, scratch);
    assertReadable(unpacked.manifest, settings);

    const dump = await asSql(unpacked.dump);
    const job = (databaseUrl: string): Promise<void> => load(databaseUrl, { ...unpacked, dump }, settings);
    await (DATABASE_URL ? job(DATABASE_URL) : withPrivatePostgres(folder, job));
    console.log(`Restored the backup of ${unpacked.manifest.takenAt}. Files: ${unpacked.files.size}.`);
  });
}
