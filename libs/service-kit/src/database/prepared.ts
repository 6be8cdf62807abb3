import type { EntityManager } from 'typeorm';
import { heldWritesOf } from './held-writes';
import { runNamed } from './named-statements';

/**
 * Runs a prepared statement. It is for what every command runs. The text must hold no values, and must name the columns
 * that it returns, since a migration may add to them. A list is better planned afresh for its filters.
 */
export async function queryPrepared<Rows extends unknown[]>(
  db: EntityManager,
  text: string,
  values: unknown[] = [],
  rowMode?: 'array',
): Promise<Rows> {
  const runner = db.queryRunner ?? db.dataSource.createQueryRunner();
  try {
    await heldWritesOf(runner)?.send();
    return await runNamed<Rows>(runner, text, values, rowMode);
  } finally {
    if (!db.queryRunner) await runner.release();
  }
}
