import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { records, verifyChain } from '@fairlead/records';
import { ensurePostgres, lockFolder, runningPostgres, SetUpError, startPrivatePostgres } from '@fairlead/servers';
import { ConnectionError, Keys, openDatabase } from '@fairlead/service-kit';
import { keptSecret } from '../data-folder';
import { readSettings } from '../settings';

/** A check must not make the secrets that it finds missing. */
function existingSecret(folder: string, name: string, setting: string): Promise<string> {
  if (existsSync(join(folder, 'secrets', name))) return keptSecret(folder, name);
  throw new SetUpError(`${folder} holds no Fairlead data. Set FAIRLEAD_DATA_DIR, or ${setting}.`);
}

async function verifyAt(databaseUrl: string, secret: string): Promise<void> {
  const database = await openDatabase(databaseUrl, records).catch((error: unknown) => {
    throw error instanceof ConnectionError ? new SetUpError(error.message) : error;
  });
  const { checked, lastHash, firstFault } = await verifyChain(database.manager, new Keys(secret)).finally(() =>
    database.destroy(),
  );
  if (firstFault) throw new SetUpError(`The audit trail is broken. ${firstFault.message}`);
  console.log(`The audit trail is intact. Entries: ${checked}. Last hash: ${lastHash ?? 'none'}`);
}

/** Reads the database itself, so it works whether Fairlead is running or not. */
export async function verifyAudit(): Promise<void> {
  const { DATABASE_URL: databaseUrl, FAIRLEAD_SECRET: givenSecret, FAIRLEAD_DATA_DIR: folder } = readSettings();
  const secret = givenSecret ?? (await existingSecret(folder, 'root-key', 'FAIRLEAD_SECRET'));
  if (databaseUrl) return verifyAt(databaseUrl, secret);

  const cluster = join(folder, 'postgres');
  const password = await existingSecret(folder, 'postgres-password', 'DATABASE_URL');
  const running = await runningPostgres(cluster, password);
  if (running) return verifyAt(running.url, secret);

  const unlock = await lockFolder(folder);
  const server = await startPrivatePostgres(await ensurePostgres(cluster), cluster, password);
  await verifyAt(server.url, secret).finally(() => server.stop().then(unlock));
}
