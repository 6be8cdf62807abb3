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

/** Runs one of pg's named statements, which a connection parses once and plans rarely. TypeORM's `query` takes no name. */
export async function runNamed<Rows extends unknown[]>(
  runner: QueryRunner,
  text: string,
  values: unknown[],
  rowMode?: 'array',
): Promise<Rows> {
  const name = statementNames.get(text) ?? `s${statementNames.size}`;
  statementNames.set(text, name);

  if (runner.isReleased) throw new QueryRunnerAlreadyReleasedError();
  try {
    const client = (await runner.connect()) as PoolClient;
    await discardOldPlans(client);
    const query = { name, text, values, rowMode };
    return (await client.query(query)).rows as Rows;
  } catch (error) {
    throw new QueryFailedError(text, values, error as Error);
  }
}
