import type { PoolClient } from 'pg';
import { type EntityManager, QueryFailedError, QueryRunnerAlreadyReleasedError } from 'typeorm';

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

/**
 * Runs one of pg's named statements, which a connection parses once and plans rarely. TypeORM's `query` takes no name.
 * It is for what every command runs. The text must hold no values, and must name the columns that it returns, since a
 * migration may add to them. A list is better planned afresh for its filters.
 */
export async function queryPrepared<Rows extends unknown[]>(
  db: EntityManager,
  text: string,
  values: unknown[] = [],
): Promise<Rows> {
  const name = statementNames.get(text) ?? `s${statementNames.size}`;
  statementNames.set(text, name);

  const runner = db.queryRunner ?? db.dataSource.createQueryRunner();
  if (runner.isReleased) throw new QueryRunnerAlreadyReleasedError();
  try {
    const client = (await runner.connect()) as PoolClient;
    await discardOldPlans(client);
    return (await client.query({ name, text, values })).rows as Rows;
  } catch (error) {
    throw new QueryFailedError(text, values, error as Error);
  } finally {
    if (!db.queryRunner) await runner.release();
  }
}
