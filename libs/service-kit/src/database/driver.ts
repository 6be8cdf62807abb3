import type { PoolClient } from 'pg';
import { QueryFailedError, type QueryRunner, QueryRunnerAlreadyReleasedError } from 'typeorm';

/** A plan that was made for a small table must not outlive it, as it would within one long import. */
const PLANS_LAST_MS = 10_000;

const statementNames = new Map<string, string>();
const plannedAt = new WeakMap<PoolClient, number>();

async function discardOldPlans(client: PoolClient): Promise<void> {
  const since = plannedAt.get(client);
  if (since !== undefined && performance.now() - since < PLANS_LAST_MS) return;
  plannedAt.set(client, performance.now());
  if (since !== undefined) await client.query('DISCARD PLANS');
}

function nameOf(text: string): string {
  const name = statementNames.get(text) ?? `s${statementNames.size}`;
  statementNames.set(text, name);
  return name;
}

export interface DriverOptions {
  /** It becomes one of pg's named statements, which a connection parses once and plans rarely. */
  prepared: boolean;
  rowMode?: 'array';
}

/** Runs a statement on a runner's own connection, since TypeORM's `query` takes none of these options. */
export async function queryDriver(
  runner: QueryRunner,
  text: string,
  values: unknown[],
  { prepared, rowMode }: DriverOptions,
): Promise<unknown[]> {
  if (runner.isReleased) throw new QueryRunnerAlreadyReleasedError();
  try {
    const client = (await runner.connect()) as PoolClient;
    if (prepared) await discardOldPlans(client);
    const query = { name: prepared ? nameOf(text) : undefined, text, values, rowMode };
    return (await client.query(query)).rows as unknown[];
  } catch (error) {
    throw new QueryFailedError(text, values, error as Error);
  }
}
