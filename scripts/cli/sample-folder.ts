import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SetUpError } from '@fairlead/servers';
import { HALF_LOADED, unusableFolder } from './data-folder';
import { readSettings, type Settings } from './settings';
import type { LoadedSample } from '../sample/sample';

const LOADED = 'sample-company.json';

/** Through any of these, the sample's records would end up among a real company's. */
const SHARED_STORES = ['DATABASE_URL', 'NATS_URL', 'S3_URL'] as const;

/** Only where it listens is the user's to set. So it mails nobody, bridges no broker and has no other way in. */
const SETTINGS_KEPT = [
  'HOST',
  'PORT',
  'MQTT_PORT',
  'METRICS_PORT',
  'PUBLIC_URL',
  'TRUSTED_PROXIES',
  'WEBHOOK_ALLOWED_HOSTS',
];

export function sampleSettings(): Settings {
  const shared = SHARED_STORES.filter((name) => process.env[name]);
  if (shared.length > 0) {
    const names = new Intl.ListFormat('en-GB').format(shared);
    throw new SetUpError(
      `The sample company keeps to servers of its own, and touches none that may hold real data. Unset ${names}.`,
    );
  }
  return readSettings({
    ...Object.fromEntries(SETTINGS_KEPT.map((name) => [name, process.env[name]])),
    // A line for each mail to the staff would bury their sign-ins.
    LOG_LEVEL: process.env.LOG_LEVEL || 'warn',
    FAIRLEAD_DATA_DIR: process.env.FAIRLEAD_DATA_DIR || '.fairlead-demo',
  });
}

export async function assertHoldsNoRealData(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  const names = await readdir(folder).catch((error: unknown) => {
    throw unusableFolder(error);
  });
  if (names.length === 0 || names.includes(LOADED) || names.includes(HALF_LOADED)) return;
  throw new SetUpError(
    `${folder} holds data that is not the sample company's, and is left as it is. ` +
      'Unset FAIRLEAD_DATA_DIR, or set it to an empty folder.',
  );
}

export async function keptSample(folder: string): Promise<LoadedSample | undefined> {
  const file = join(folder, LOADED);
  return existsSync(file) ? (JSON.parse(await readFile(file, 'utf8')) as LoadedSample) : undefined;
}

/** Marks the folder as half loaded, and clears away what an interrupted load has left. */
export async function beginLoading(folder: string): Promise<void> {
  await assertHoldsNoRealData(folder);
  const leftovers = (await readdir(folder)).filter((name) => name !== HALF_LOADED);
  if (leftovers.length > 0) console.log('The last load of the sample company did not finish, so it starts afresh.');

  await writeFile(join(folder, HALF_LOADED), '', { mode: 0o600, flush: true });
  for (const name of leftovers) await rm(join(folder, name), { recursive: true, maxRetries: 10 });
  await mkdir(join(folder, 'secrets'), { mode: 0o700 });
}

export async function finishLoading(folder: string, sample: LoadedSample): Promise<void> {
  await writeFile(join(folder, HALF_LOADED), JSON.stringify(sample, null, 2), { flush: true });
  await rename(join(folder, HALF_LOADED), join(folder, LOADED));
}
