import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { PrivateServer } from '@fairlead/servers';
import { runFairlead } from './command';
import { queryAt } from './database';
import { type Servers, startNats, startPostgres } from './servers';

const TEMPLATE = 'migrated';

/** Nothing in it outlasts the run, so it neither waits for the disk nor prepares for a crash. */
const SETTINGS = {
  fsync: 'off',
  full_page_writes: 'off',
  wal_level: 'minimal',
  max_wal_senders: '0',
  // A file may have two companies open.
  max_connections: '300',
};

const urlOfDatabase = (serverUrl: string, name: string): string => new URL(name, serverUrl).href;

async function startWithTemplate(folder: string): Promise<PrivateServer> {
  const postgres = await startPostgres(folder, SETTINGS);
  await queryAt(postgres.url, `CREATE DATABASE ${TEMPLATE}`);
  const { code, output } = await runFairlead(['migrate'], { DATABASE_URL: urlOfDatabase(postgres.url, TEMPLATE) });
  if (code === 0) return postgres;
  await postgres.stop();
  throw new Error(`The template database was not migrated:\n${output}`);
}

/**
 * Keeps one PostgreSQL for each of Jest's workers, and resolves to what stops them. This runs in Jest's main process,
 * since a worker forgets everything between two files. A worker asks for its server over a socket in the folder, so a run
 * of unit tests starts none.
 */
export async function keepPostgresForWorkers(folder: string): Promise<() => Promise<void>> {
  const servers = new Map<string, Promise<PrivateServer>>();
  const socket = (process.env.WORKER_POSTGRES_SOCKET = join(folder, 'socket'));
  const listener = createServer(({ url: worker = '' }, response) => {
    const server = servers.get(worker) ?? startWithTemplate(join(folder, worker));
    servers.set(worker, server);
    server.then(
      ({ url }) => response.end(url),
      (error: unknown) => response.writeHead(500).end(String(error)),
    );
  });
  await once(listener.listen(socket), 'listening');

  return async () => {
    listener.close();
    await Promise.allSettled([...servers.values()].map(async (server) => (await server).stop()));
  };
}

async function urlOfWorkersPostgres(): Promise<string> {
  const { WORKER_POSTGRES_SOCKET: socketPath, JEST_WORKER_ID: worker = '1' } = process.env;
  if (!socketPath) throw new Error("Jest's global set-up has not run, so no worker has a PostgreSQL.");
  const [response] = (await once(get({ socketPath, path: `/${worker}`, agent: false }), 'response')) as [
    IncomingMessage,
  ];
  const answer = await text(response);
  if (response.statusCode !== 200) throw new Error(answer);
  return answer;
}

/** A fresh copy of the migrated template on this worker's PostgreSQL, and a NATS that nothing else uses. */
export async function migratedServers(folder: string): Promise<Servers> {
  const [serverUrl, name] = [await urlOfWorkersPostgres(), `test_${randomBytes(8).toString('hex')}`];
  await queryAt(serverUrl, `CREATE DATABASE ${name} TEMPLATE ${TEMPLATE}`);
  const postgres: PrivateServer = {
    url: urlOfDatabase(serverUrl, name),
    kill: () => Promise.reject(new Error('To kill PostgreSQL, open the company with { servers: startServers }.')),
    stop: () => queryAt(serverUrl, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`).then(() => undefined),
  };
  return { postgres, nats: await startNats(folder) };
}
