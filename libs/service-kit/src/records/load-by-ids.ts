import type { EntityManager, EntityMetadata, ObjectLiteral } from 'typeorm';
import { queryPrepared } from '../database/prepared';
import { select } from '../database/select';
import { type EntityClass, type LineEntity, lineClassOf, type RecordEntity } from './record.entity';

type Lock = 'pessimistic_write' | 'for_key_share';

interface LookUp {
  key: 'id' | 'documentId';
  orderBy: 'id' | 'position';
  lock?: Lock;
}

const statements = new WeakMap<EntityMetadata, Map<string, string>>();

function statementFor(db: EntityManager, metadata: EntityMetadata, { key, orderBy, lock }: LookUp): string {
  const written = statements.get(metadata) ?? new Map<string, string>();
  const name = `${key} ${lock ?? ''}`;
  const known = written.get(name);
  if (known) return known;

  // The subquery hides the array's length. Seeing it, PostgreSQL would plan the statement anew each time.
  const query = select(db, metadata.target, `record.${key} = ANY(CAST((SELECT CAST($1 AS uuid[])) AS uuid[]))`)
    .select([])
    .orderBy(`record.${orderBy}`);
  for (const { query: derived, databaseName, propertyName } of metadata.columns) {
    query.addSelect(derived ? `(${derived('record')})` : `"record"."${databaseName}"`, propertyName);
  }
  const sql = (lock ? query.setLock(lock) : query).getQuery();
  statements.set(metadata, written.set(name, sql));
  return sql;
}

async function load<Entity extends object>(
  db: EntityManager,
  entity: EntityClass<Entity>,
  lookUp: LookUp,
  ids: readonly string[],
): Promise<Entity[]> {
  const metadata = db.dataSource.getMetadata(entity);
  const rows = await queryPrepared<ObjectLiteral[]>(db, statementFor(db, metadata, lookUp), [ids]);
  return rows.map((row) => {
    for (const column of metadata.columns) {
      if (!column.transformer) continue;
      row[column.propertyName] = db.dataSource.driver.prepareHydratedValue(row[column.propertyName], column) as unknown;
    }
    const loaded = Object.assign(new entity(), row);
    for (const listener of metadata.afterLoadListeners) void listener.execute(loaded);
    return loaded;
  });
}

/**
 * Gives what `select` would for these ids, sorted by id, but builds the query once and runs it as a prepared statement.
 * An order cycle has about 20 such reads, and takes a tenth more processor time if each is built and planned anew. So
 * `get` and `lock` use this, as do the look-ups on an order's way. All else uses `select`.
 */
export function loadByIds<Entity extends object>(
  db: EntityManager,
  entity: EntityClass<Entity>,
  ids: readonly string[],
  lock?: Lock,
): Promise<Entity[]> {
  return load(db, entity, { key: 'id', orderBy: 'id', lock }, ids);
}

/** Adds their lines to documents, which are all of one kind. Other records are left as they are. */
export async function withLines<Entity extends RecordEntity>(db: EntityManager, records: Entity[]): Promise<Entity[]> {
  const lineClass = records[0] && lineClassOf(records[0]);
  if (!lineClass) return records;

  const linesOf = new Map(records.map(({ id }): [string, LineEntity[]] => [id, []]));
  const lines = await load(db, lineClass, { key: 'documentId', orderBy: 'position' }, [...linesOf.keys()]);
  for (const line of lines) linesOf.get(line.documentId)?.push(line);
  return records.map((record) => Object.assign(record, { lines: linesOf.get(record.id) }));
}
