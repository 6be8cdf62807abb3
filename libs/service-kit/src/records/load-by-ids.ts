import type { EntityManager } from 'typeorm';
import { loadTogether, type Lock, type LookUp } from './look-up';
import type { EntityClass } from './record.entity';

/** The subquery hides the array's length. Seeing it, PostgreSQL would plan the statement anew each time. */
export const ANY_OF_THE_IDS = 'ANY(CAST((SELECT CAST($1 AS uuid[])) AS uuid[]))';

export function byIds<Entity extends object>(
  entity: EntityClass<Entity>,
  ids: readonly string[],
  lock?: Lock,
): LookUp<Entity> {
  return { entity, where: `record.id = ${ANY_OF_THE_IDS}`, values: [ids], orderBy: 'id', lock };
}

/**
 * Gives what `select` would for these ids, sorted by id. An order cycle takes a tenth more processor time if each such
 * read is built and planned anew. So `get` and `lock` read this way, as do the look-ups on an order's way. All else uses
 * `select`.
 */
export async function loadByIds<Entity extends object>(
  db: EntityManager,
  entity: EntityClass<Entity>,
  ids: readonly string[],
  lock?: Lock,
): Promise<Entity[]> {
  return (await loadTogether(db, byIds(entity, ids, lock)))[0];
}

/** The same by any fixed condition on the alias `record`, whose values are $1, $2 and so on. */
export async function loadWhere<Entity extends object>(
  db: EntityManager,
  entity: EntityClass<Entity>,
  where = 'true',
  values: unknown[] = [],
): Promise<Entity[]> {
  return (await loadTogether(db, { entity, where, values, orderBy: 'id' }))[0];
}
