import { execFile } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { serviceNames } from '@fairlead/contracts';
import { ensurePostgresTool, type PostgresTool, SetUpError } from '@fairlead/servers';
import { JOB_SCHEMA, messageOf, withConnection } from '@fairlead/service-kit';
import { libpqSettings } from './libpq-settings';

/** What belongs to one server, and is left behind. */
const PORTABLE = [
  '--no-owner',
  '--no-privileges',
  '--no-comments',
  '--no-tablespaces',
  '--no-publications',
  '--no-security-labels',
];

/** The first pg_restore to read each version of the custom format after 1.14. */
const FIRST_READERS: Record<number, number> = { 15: 16, 16: 17 };

async function run(tool: PostgresTool, atLeast: number, flags: string[], settings = {}): Promise<void> {
  const { path, env } = await ensurePostgresTool(tool, atLeast);
  await promisify(execFile)(path, flags, { env: { PATH: process.env.PATH, ...env, ...settings } }).catch(
    (error: unknown) => {
      throw new SetUpError(messageOf(error));
    },
  );
}

/** Every service's schema and the job queue as they were at one moment, as SQL, which needs no tool to read it. */
export async function dumpDatabase(databaseUrl: string, file: string): Promise<void> {
  const [version, settings] = await withConnection(databaseUrl, async (client) => {
    const { rows } = await client.query<{ server_version_num: string }>('SHOW server_version_num');
    return [
      Math.floor(Number(rows[0]?.server_version_num) / 10_000),
      await libpqSettings(client, dirname(file)),
    ] as const;
  });
  const schemas = [...serviceNames, JOB_SCHEMA].map((name) => `--schema=${name}`);
  await run(
    'pg_dump',
    version,
    ['--no-password', '--encoding=UTF8', `--file=${file}`, ...PORTABLE, ...schemas],
    settings,
  );
}

/** Resolves to a file that holds the dump as SQL. Release 0.1.0 wrote pg_dump's custom format. */
export async function asSql(dump: string): Promise<string> {
  const header = await buffer(createReadStream(dump, { end: 6 }));
  if (header.toString('latin1', 0, 5) !== 'PGDMP') return dump;
  await run('pg_restore', FIRST_READERS[header.readUInt8(6)] ?? 14, [`--file=${dump}.sql`, ...PORTABLE, dump]);
  return `${dump}.sql`;
}
