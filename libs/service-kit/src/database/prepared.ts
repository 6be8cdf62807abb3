import type { EntityManager } from 'typeorm';
import { type DriverOptions, queryDriver } from './driver';
import { heldWritesOf } from './held-writes';

async function run(db: EntityManager, text: string, values: unknown[], options: DriverOptions): Promise<unknown[]> {
  const runner = db.queryRunner ?? db.dataSource.createQueryRunner();
  try {
    await heldWritesOf(runner)?.send();
    return await queryDriver(runner, text, values, options);
  } finally {
    if (!db.queryRunner) await runner.release();
  }
}

/**
 * Runs a prepared statement. It is for what every command runs. The text must hold no values, and must name the columns
 * that it returns, since a migration may add to them. A list is better planned afresh for its filters.
 */
export function queryPrepared<Rows extends unknown[]>(
  db: EntityManager,
  text: string,
  values: unknown[] = [],
): Promise<Rows> {
  return run(db, text, values, { prepared: true }) as Promise<Rows>;
}

/** Gives each row as a list of its values. */
export function queryAsLists(
  db: EntityManager,
  text: string,
  values: unknown[],
  { prepared = false } = {},
): Promise<unknown[][]> {
  return run(db, text, values, { prepared, rowMode: 'array' }) as Promise<unknown[][]>;
}
