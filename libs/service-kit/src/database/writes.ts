import type { EntityManager } from 'typeorm';
import { heldWritesOf } from './held-writes';
import { queryPrepared } from './prepared';
import { statementOf, type Write } from './write';

/** Makes one statement, and so one round trip, of several writes. A transaction that is holding its writes adds them. */
export async function writeTogether(db: EntityManager, writes: readonly Write[]): Promise<void> {
  if (writes.length === 0) return;
  const held = heldWritesOf(db.queryRunner);
  await (held ? held.add(writes) : queryPrepared(db, ...statementOf(writes)));
}
