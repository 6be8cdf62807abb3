import type { EntityManager, EntityMetadata } from 'typeorm';
import { queryPrepared } from '../database/prepared';
import { select } from '../database/select';
import { renumbered } from '../database/write';
import type { EntityClass } from './record.entity';

export type Lock = 'pessimistic_write' | 'for_key_share';

/** Rows of one entity, to be read by a prepared statement. */
export interface LookUp<Entity extends object> {
  entity: EntityClass<Entity>;
  /** On the alias `record`, with its values as $1, $2 and so on. */
  where: string;
  values: unknown[];
  orderBy: 'id' | 'position';
  lock?: Lock;
  /** Reads only these fields, which include the id. */
  only?: readonly string[];
}

type Found<LookUps> = { [At in keyof LookUps]: LookUps[At] extends LookUp<infer Entity> ? Entity[] : never };

type Columns = EntityMetadata['columns'];

const statements = new Map<string, string>();

function columnsOf(db: EntityManager, { entity, only }: LookUp<object>): Columns {
  const { columns } = db.dataSource.getMetadata(entity);
  return only ? columns.filter(({ propertyName }) => only.includes(propertyName)) : columns;
}

function selectFor(db: EntityManager, lookUp: LookUp<object>, part: number): string {
  const { entity, where, lock, orderBy } = lookUp;
  const query = select(db, entity, where).select([]).orderBy(`record.${orderBy}`);
  for (const { query: derived, databaseName, propertyName } of columnsOf(db, lookUp)) {
    query.addSelect(derived ? `(${derived('record')})` : `"record"."${databaseName}"`, `${part}_${propertyName}`);
  }
  return (lock ? query.setLock(lock) : query).getQuery();
}

/** Each row has the columns of all the look-ups, and fills those of one. So every column keeps its type. */
function write(db: EntityManager, lookUps: readonly LookUp<object>[]): string {
  let valuesBefore = 0;
  const parts = lookUps.map((lookUp, part) => {
    const sql = renumbered(selectFor(db, lookUp, part), valuesBefore);
    valuesBefore += lookUp.values.length;
    return part === 0 ? `(${sql}) AS part_0` : `FULL JOIN (${sql}) AS part_${part} ON false`;
  });
  return `SELECT * FROM ${parts.join(' ')} ORDER BY ${lookUps.map(({ orderBy }, part) => `"${part}_${orderBy}"`).join()}`;
}

function statementFor(db: EntityManager, lookUps: readonly LookUp<object>[]): string {
  const name = lookUps
    .map(({ entity, where, lock, only }) => [db.dataSource.getMetadata(entity).tablePath, entity.name, where, lock, only])
    .join();
  const sql = statements.get(name) ?? write(db, lookUps);
  statements.set(name, sql);
  return sql;
}

function entitiesIn(db: EntityManager, lookUp: LookUp<object>, rows: unknown[][], firstColumn: number): object[] {
  const { dataSource } = db;
  const columns = columnsOf(db, lookUp);
  const { afterLoadListeners } = dataSource.getMetadata(lookUp.entity);
  const keyColumn = firstColumn + columns.findIndex(({ isPrimary }) => isPrimary);
  return rows
    .filter((row) => row[keyColumn] !== null)
    .map((row) => {
      const loaded = new lookUp.entity() as Record<string, unknown>;
      columns.forEach((column, at) => {
        const value = row[firstColumn + at];
        loaded[column.propertyName] = column.transformer ? dataSource.driver.prepareHydratedValue(value, column) : value;
      });
      for (const listener of afterLoadListeners) void listener.execute(loaded);
      return loaded;
    });
}

/**
 * Gives what `select` would for each look-up, in one statement that is built once and prepared. All are read as of one
 * moment, before any of them has waited for a lock.
 */
export async function loadTogether<const LookUps extends readonly LookUp<object>[]>(
  db: EntityManager,
  ...lookUps: LookUps
): Promise<Found<LookUps>> {
  const values = lookUps.flatMap((lookUp) => lookUp.values);
  const rows = await queryPrepared<unknown[][]>(db, statementFor(db, lookUps), values, 'array');

  let columnsBefore = 0;
  return lookUps.map((lookUp) => {
    const found = entitiesIn(db, lookUp, rows, columnsBefore);
    columnsBefore += columnsOf(db, lookUp).length;
    return found;
  }) as Found<LookUps>;
}
