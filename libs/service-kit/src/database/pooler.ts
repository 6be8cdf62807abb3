import { randomUUID } from 'node:crypto';
import type { Client } from 'pg';
import { messageOf } from '../problems/failures';
import { ConnectionError } from '../runtime/connection-error';
import { UnsupportedDatabaseError } from './requirements';
import { beginSession, cannotConnect, POOL_IS_FULL, withConnection } from './sessions';

const PROBES = 4;

/** A pooler gives a client a process id of its own making. */
async function isPooled(client: Client): Promise<boolean> {
  const backend = await beginSession<{ pid: number }>(client, 'SELECT pg_backend_pid() AS pid');
  return backend?.pid !== (client as Client & { processID: number }).processID;
}

/** Two clients each leave a mark in their session. If sessions are shared, one soon finds the other's, or none. */
async function keepTheirSessions(clients: Client[]): Promise<boolean> {
  const marks = new Map(clients.map((client) => [client, randomUUID()]));
  for (const [client, mark] of marks) await beginSession(client, `SET fairlead.mark = '${mark}'`);
  // Each asks several times running. If they took turns, a pooler that deals out two sessions in turn would pass.
  for (const [client, mark] of marks) {
    for (let probe = 0; probe < PROBES; probe++) {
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
  throw new UnsupportedDatabaseError(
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
    throw new UnsupportedDatabaseError(
      `DATABASE_URL leads to a pooler that has no room for the ${sessions} sessions that this process needs. ` +
        "Raise its pool_size for this database, to 100 for one server, or give PostgreSQL's direct address.",
    );
  });
}
