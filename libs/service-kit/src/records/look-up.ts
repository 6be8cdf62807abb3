import type { EntityManager } from 'typeorm';
import { queryAsLists } from '../database/prepared';
import { select } from '../database/select';
import { renumbered } from '../database/write';
import { type Columns, entityOf, selectionsOf } from './entity-rows';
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

const statements = new Map<string, string>();

function columnsOf(db: EntityManager, { entity, only }: LookUp<object>): Columns {
  const { columns } = db.dataSource.getMetadata(entity);
  return only ? columns.filter(({ propertyName }) => only.includes(propertyName)) : columns;
}

/**
 * Each row has the columns of all the look-ups, and fills those of one. So every column keeps its type. They all have
 * one name, since the driver builds an object of the names for each result.
 */
function write(db: EntityManager, lookUps: readonly LookUp<object>[]): string {
  const [parts, outputs, order]: [string[], string[], string[]] = [[], [], []];
  let valuesBefore = 0;
  for (const [at, lookUp] of lookUps.entries()) {
    const { entity, where, values, lock, orderBy } = lookUp;
    const columns = columnsOf(db, lookUp);
    const query = select(db, entity, where).select([]).orderBy(`record.${orderBy}`);
    selectionsOf(columns, 'record').forEach((sql, column) => query.addSelect(sql, columns[column]?.propertyName));

    const part = `(${renumbered((lock ? query.setLock(lock) : query).getQuery(), valuesBefore)}) AS part_${at}`;
    parts.push(at === 0 ? part : `FULL JOIN ${part} ON false`);
    outputs.push(...columns.map(({ propertyName }) => `part_${at}."${propertyName}" AS c`));
    order.push(`part_${at}."${orderBy}"`);
    valuesBefore += values.length;
  }
  return `SELECT ${outputs.join()} FROM ${parts.join(' ')} ORDER BY ${order.join()}`;
}

function statementFor(db: EntityManager, lookUps: readonly LookUp<object>[]): string {
  const name = lookUps
    .map(({ entity, where, lock, only }) => [
      db.dataSource.getMetadata(entity).tablePath,
      entity.name,
      where,
      lock,
      only,
    ])
    .join();
  const sql = statements.get(name) ?? write(db, lookUps);
  statements.set(name, sql);
  return sql;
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
  const rows = await queryAsLists(db, statementFor(db, lookUps), values, { prepared: true });

  let columnsBefore = 0;
  return lookUps.map((lookUp) => {
    const [metadata, columns] = [db.dataSource.getMetadata(lookUp.entity), columnsOf(db, lookUp)];
    const firstColumn = columnsBefore;
    const keyColumn = firstColumn + columns.findIndex(({ isPrimary }) => isPrimary);
    columnsBefore += columns.length;
    return rows
      .filter((row) => row[keyColumn] !== null)
      .map((row) => entityOf(db, metadata, columns, row, firstColumn));
  }) as Found<LookUps>;
}
