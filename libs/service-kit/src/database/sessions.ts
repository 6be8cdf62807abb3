import { randomUUID } from 'node:crypto';
import type { ServiceName } from '@fairlead/contracts';
import { Client, type ClientBase, type QueryConfig } from 'pg';
import { codeOf, messageOf } from '../problems/failures';
import { ConnectionError } from '../runtime/connection-error';
import { log } from '../runtime/log';
import { UnfitDatabaseError } from './requirements';

export const CONNECT_TIMEOUT_MS = 10_000;
const PROBES = 4;

const UNKNOWN_AUTHORITY = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;
const POOL_IS_FULL =
  'timeout exceeded when waiting for the pooler in front of PostgreSQL. Raise its pool_size to 100 for this database';

/** These are statements, since PgBouncer refuses the same settings in a connection's start-up, or drops them unsaid. */
export function sessionSettings(service: ServiceName): string {
  const settings = {
    search_path: `${service}, public`,
    jit: 'off',
    // The usual cost of a random read is a spinning disk's, and turns lists away from their indexes.
    random_page_cost: '1.1',
    // Those who wait for one row must not keep every connection from the rest.
    lock_timeout: '1500ms',
    // A frozen replica must not hold its locks for good.
    idle_in_transaction_session_timeout: '60s',
  };
  const calls = Object.entries(settings).map(([name, value]) => `set_config('${name}', '${value}', false)`);
  return `SELECT ${calls.join(', ')}`;
}

/** A pooler takes any number of connections, and keeps one waiting at its first statement if it has no room. */
export async function beginSession<Row extends object>(client: ClientBase, text: string): Promise<Row | undefined> {
  try {
    return (await client.query<Row>({ text, query_timeout: CONNECT_TIMEOUT_MS } as QueryConfig)).rows[0];
  } catch (error) {
    if (messageOf(error) !== 'Query read timeout') throw error;
    log.warn(POOL_IS_FULL);
    throw new Error(POOL_IS_FULL, { cause: error });
  }
}

export function cannotConnect(error: unknown): ConnectionError {
  const remedy = UNKNOWN_AUTHORITY.test(codeOf(error))
    ? " Give the certificate of the server's authority there, as sslrootcert=<file>."
    : '';
  return new ConnectionError('PostgreSQL', 'DATABASE_URL', error, remedy);
}

/** Runs a job on a connection of its own, with none of a service's settings. */
export async function withConnection<Result>(url: string, job: (client: Client) => Promise<Result>): Promise<Result> {
  let client: Client;
  try {
    client = new Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    await client.on('error', () => undefined).connect();
  } catch (error) {
    throw cannotConnect(error);
  }
  return job(client).finally(() => client.end());
}

/** A pooler gives a client a process id of its own making. */
async function isPooled(client: Client): Promise<boolean> {
  const backend = await beginSession<{ pid: number }>(client, 'SELECT pg_backend_pid() AS pid');
  return backend?.pid !== (client as Client & { processID: number }).processID;
}

/** Two clients each leave a mark in their session. If sessions are shared, one soon finds the other's, or none. */
async function keepTheirSessions(clients: Client[]): Promise<boolean> {
  const marks = new Map(clients.map((client) => [client, randomUUID()]));
  for (const [client, mark] of marks) await beginSession(client, `SET fairlead.mark = '${mark}'`);
  for (let probe = 0; probe < PROBES; probe++) {
    for (const [client, mark] of marks) {
      const found = await beginSession<{ mark: string }>(
        client,
        `SELECT current_setting('fairlead.mark', true) AS mark`,
      );
      if (found?.mark !== mark) return false;
    }
  }
  return true;
}

/**
 * A service's search path, its prepared statements, and the job queue's lock and notices all belong to a session. Where
 * sessions are shared, one service would write to another's tables.
 */
export async function assertSessionsAreKept(url: string): Promise<void> {
  const areKept = await withConnection(
    url,
    async (first) => !(await isPooled(first)) || withConnection(url, (second) => keepTheirSessions([first, second])),
  ).catch((error: unknown) => {
    throw error instanceof ConnectionError ? error : cannotConnect(error);
  });
  if (areKept) return;
  throw new UnfitDatabaseError(
    'DATABASE_URL leads to a pooler that shares sessions, as PgBouncer does with pool_mode = transaction. ' +
      "Set pool_mode = session and pool_size = 100 for this database, or give PostgreSQL's direct address.",
  );
}

/** A pool that is too small lets Fairlead start, and then keeps its requests waiting as soon as it is busy. */
export async function assertPoolHasRoom(url: string, sessions: number): Promise<void> {
  const hold = (more: number): Promise<void> =>
    withConnection(url, async (client) => {
      if ((await isPooled(client)) && more > 1) await hold(more - 1);
    });
  await hold(sessions).catch((error: unknown) => {
    if (messageOf(error) !== POOL_IS_FULL) throw error instanceof ConnectionError ? error : cannotConnect(error);
    throw new UnfitDatabaseError(
      `DATABASE_URL leads to a pooler that has no room for the ${sessions} sessions that this process needs. ` +
        "Raise its pool_size for this database, to 100 for one server, or give PostgreSQL's direct address.",
    );
  });
}
