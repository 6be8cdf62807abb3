import type { ServiceName } from '@fairlead/contracts';
import { Client, type ClientBase, type QueryConfig } from 'pg';
import { codeOf, messageOf } from '../problems/failures';
import { ConnectionError } from '../runtime/connection-error';
import { log } from '../runtime/log';

export const CONNECT_TIMEOUT_MS = 10_000;

const UNKNOWN_AUTHORITY = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;
export const POOL_IS_FULL =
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
