import type { EntityManager, EntityMetadata, ObjectLiteral } from 'typeorm';
import { queryPrepared } from '../database/prepared';
import { type EntityClass, type LineEntity, lineClassOf, type RecordEntity } from './record.entity';

const LOCKS = { update: ' FOR UPDATE', 'key share': ' FOR KEY SHARE' };

export interface Wanted {
  /** A condition on the alias `record`, with its values as named parameters. */
  where: string;
  parameters: ObjectLiteral;
  lock?: keyof typeof LOCKS;
  /** The id, unless another column is given. */
  orderBy?: string;
}

interface Reading {
  sql: string;
  parameterNames: string[];
}

const readings = new WeakMap<EntityMetadata, Map<string, Reading>>();

/** The query builder takes longer to write a statement than PostgreSQL to run it, so each is written once. */
function readingOf(db: EntityManager, metadata: EntityMetadata, wanted: Wanted): Reading {
  const { where, parameters, lock, orderBy = 'id' } = wanted;
  const written = readings.get(metadata) ?? new Map<string, Reading>();
  const key = `${where} ${orderBy} ${lock ?? ''}`;
  const known = written.get(key);
  if (known) return known;

  const query = db.createQueryBuilder(metadata.target, 'record').select([]).orderBy(`record.${orderBy}`);
  for (const { query: derived, databaseName, propertyName } of metadata.columns) {
    query.addSelect(derived ? `(${derived('record')})` : `"record"."${databaseName}"`, propertyName);
  }
  const standIns = Object.fromEntries(Object.keys(parameters).map((name) => [name, name]));
  const [sql, parameterNames] = query.where(where, standIns).getQueryAndParameters() as [string, string[]];

  const reading = { sql: `${sql}${lock ? LOCKS[lock] : ''}`, parameterNames };
  readings.set(metadata, written.set(key, reading));
  return reading;
}

/** Reads rows by a key, as entities with no relations or lines. It is the quick way for what every command does. */
export async function readRows<Entity extends object>(
  db: EntityManager,
  entity: EntityClass<Entity>,
  wanted: Wanted,
): Promise<Entity[]> {
  const metadata = db.dataSource.getMetadata(entity);
  const { sql, parameterNames } = readingOf(db, metadata, wanted);
  const values = parameterNames.map((name): unknown => wanted.parameters[name]);

  return (await queryPrepared<ObjectLiteral[]>(db, sql, values)).map((row) => {
    for (const column of metadata.columns) {
      if (!column.transformer) continue;
      row[column.propertyName] = db.dataSource.driver.prepareHydratedValue(row[column.propertyName], column) as unknown;
    }
    const loaded = Object.assign(new entity(), row);
    for (const listener of metadata.afterLoadListeners) void listener.execute(loaded);
    return loaded;
  });
}

/** For a table of a few rows. */
export const EVERY_ROW: Wanted = { where: 'true', parameters: {} };

export function byId(id: string): Wanted {
  return { where: 'record.id = :id', parameters: { id } };
}

/** The subquery hides the array's length. Seeing it, PostgreSQL would plan the statement anew each time. */
export function byIds(ids: readonly string[], column = 'id'): Wanted {
  return { where: `record.${column} = ANY(CAST((SELECT CAST(:ids AS uuid[])) AS uuid[]))`, parameters: { ids } };
}

/** Loads records whole, with their lines. Locks are taken in the order of the ids, which avoids deadlocks. */
export async function readRecords<Entity extends RecordEntity>(
  db: EntityManager,
  entity: EntityClass<Entity>,
  wanted: Wanted,
): Promise<Entity[]> {
  const records = await readRows(db, entity, wanted);
  const lineClass = records[0] && lineClassOf(records[0]);
  if (!lineClass) return records;

  const linesOf = new Map(records.map(({ id }): [string, LineEntity[]] => [id, []]));
  const lines = await readRows(db, lineClass, { ...byIds([...linesOf.keys()], 'document_id'), orderBy: 'position' });
  for (const line of lines) linesOf.get(line.documentId)?.push(line);
  return records.map((record) => Object.assign(record, { lines: linesOf.get(record.id) }));
}
