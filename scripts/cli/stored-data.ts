import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  ensurePostgres,
  lockFolder,
  type PostgresSettings,
  type PrivateServer,
  runningPostgres,
  SetUpError,
  startPrivatePostgres,
} from '@fairlead/servers';
import { openDatabase, type ServiceDefinition } from '@fairlead/service-kit';
import type { DataSource } from 'typeorm';
import { keptSecret } from './data-folder';
import type { Settings } from './settings';

export async function privatePostgres(dataFolder: string, tuning?: PostgresSettings): Promise<PrivateServer> {
  const folder = join(dataFolder, 'postgres');
  const program = await ensurePostgres(folder);
  return startPrivatePostgres(program, folder, await keptSecret(dataFolder, 'postgres-password'), tuning);
}

/** A command that works on data must not make the secrets that it finds missing. */
function existingSecret(folder: string, name: string, setting: string): Promise<string> {
  if (existsSync(join(folder, 'secrets', name))) return keptSecret(folder, name);
  throw new SetUpError(`${folder} holds no Fairlead data. Set FAIRLEAD_DATA_DIR, or ${setting}.`);
}

export async function rootKeyOf({ FAIRLEAD_SECRET, FAIRLEAD_DATA_DIR }: Settings): Promise<string> {
  return FAIRLEAD_SECRET ?? existingSecret(FAIRLEAD_DATA_DIR, 'root-key', 'FAIRLEAD_SECRET');
}

type Job<Result> = (databaseUrl: string) => Promise<Result>;

/** Starts the private server for a job, and keeps Fairlead from starting meanwhile. */
export async function withPrivatePostgres<Result>(folder: string, job: Job<Result>): Promise<Result> {
  const unlock = await lockFolder(folder);
  const server = await privatePostgres(folder);
  return job(server.url).finally(() => server.stop().then(unlock));
}

/** Reaches the database itself, so a job works whether Fairlead is running or not. */
export async function withDatabase<Result>(settings: Settings, job: Job<Result>): Promise<Result> {
  const { DATABASE_URL, FAIRLEAD_DATA_DIR: folder } = settings;
  if (DATABASE_URL) return job(DATABASE_URL);

  const password = await existingSecret(folder, 'postgres-password', 'DATABASE_URL');
  const running = await runningPostgres(join(folder, 'postgres'), password);
  return running ? job(running.url) : withPrivatePostgres(folder, job);
}

export async function withSchema<Result>(
  databaseUrl: string,
  service: ServiceDefinition,
  job: (database: DataSource) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(databaseUrl, service);
  return job(database).finally(() => database.destroy());
}
