import type { EntityManager, EntityMetadata, ObjectLiteral } from 'typeorm';
import { queryPrepared } from '../database/prepared';
import { select } from '../database/select';
import { type EntityClass, lineClassOf, type LineEntity, type RecordEntity } from './record.entity';

type Lock = 'pessimistic_write' | 'for_key_share';

interface LookUp {
  /** On the alias `record`, with its values as $1, $2 and so on. */
  where: string;
  orderBy: 'id' | 'position';
  lock?: Lock;
}

/** The subquery hides the array's length. Seeing it, PostgreSQL would plan the statement anew each time. */
const ANY_OF_THE_IDS = 'ANY(CAST((SELECT CAST($1 AS uuid[])) AS uuid[]))';

const statements = new WeakMap<EntityMetadata, Map<string, string>>();

function statementFor(db: EntityManager, metadata: EntityMetadata, { where, orderBy, lock }: LookUp): string {
  const written = statements.get(metadata) ?? new Map<string, string>();
  const name = `${where} ${lock ?? ''}`;
  const known = written.get(name);
  if (known) return known;

  const query = select(db, metadata.target, where).select([]).orderBy(`record.${orderBy}`);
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
  values: unknown[],
): Promise<Entity[]> {
  const metadata = db.dataSource.getMetadata(entity);
  const rows = await queryPrepared<ObjectLiteral[]>(db, statementFor(db, metadata, lookUp), values);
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
  return load(db, entity, { where: `record.id = ${ANY_OF_THE_IDS}`, orderBy: 'id', lock }, [ids]);
}

/** The same by any fixed condition on the alias `record`, whose values are $1, $2 and so on. */
export function loadWhere<Entity extends object>(
  db: EntityManager,
  entity: EntityClass<Entity>,
  where = 'true',
  values: unknown[] = [],
): Promise<Entity[]> {
  return load(db, entity, { where, orderBy: 'id' }, values);
}

/** Adds their lines to documents, which are all of one kind. Other records are left as they are. */
export async function withLines<Entity extends RecordEntity>(db: EntityManager, records: Entity[]): Promise<Entity[]> {
  const lineClass = records[0] && lineClassOf(records[0]);
  if (!lineClass) return records;

  const linesOf = new Map(records.map(({ id }): [string, LineEntity[]] => [id, []]));
  const where = `record.documentId = ${ANY_OF_THE_IDS}`;
  const lines = await load(db, lineClass, { where, orderBy: 'position' }, [[...linesOf.keys()]]);
  for (const line of lines) linesOf.get(line.documentId)?.push(line);
  return records.map((record) => Object.assign(record, { lines: linesOf.get(record.id) }));
}
