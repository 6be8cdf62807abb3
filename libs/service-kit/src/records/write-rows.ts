import type { EntityManager, EntityMetadata, EntityTarget, ObjectLiteral } from 'typeorm';
import type { Write } from '../database/write';
import { writeTogether } from '../database/writes';
import { hasLines, lineClassOf, type LineEntity, type RecordEntity } from './record.entity';
import { linesDiffering, type Snapshot } from './snapshots';

interface Upsert {
  sql: string;
  columns: EntityMetadata['columns'];
}

const upserts = new WeakMap<EntityMetadata, Upsert>();

function upsertFor(metadata: EntityMetadata): Upsert {
  const known = upserts.get(metadata);
  if (known) return known;

  const columns = metadata.columns.filter((column) => !column.isVirtualProperty && !column.isGenerated);
  const names = columns.map(({ databaseName }) => `"${databaseName}"`);
  // Naming a key in SET would lock the row against those who only refer to it.
  const changing = names.filter((name) => name !== '"id"');
  const sql = `INSERT INTO ${metadata.tableName} (${names.join()})
     SELECT ${names.join()} FROM json_populate_recordset(NULL::${metadata.tableName}, $1)
     ON CONFLICT (id) DO UPDATE SET (${changing.join()}) = ROW(${changing.map((name) => `excluded.${name}`).join()})`;
  upserts.set(metadata, { sql, columns });
  return { sql, columns };
}

/** Inserts or updates any number of rows of one entity. */
export function rowWrites(db: EntityManager, rows: readonly ObjectLiteral[]): Write[] {
  const [first] = rows;
  if (!first) return [];

  const metadata = db.dataSource.getMetadata(first.constructor);
  const { sql, columns } = upsertFor(metadata);
  const values = rows.map((row) => {
    const byColumn: Record<string, unknown> = {};
    for (const { databaseName, propertyName } of columns) byColumn[databaseName] = row[propertyName] ?? undefined;
    return byColumn;
  });
  return [{ table: metadata.tableName, sql, values: [JSON.stringify(values)] }];
}

export function writeRows(db: EntityManager, rows: readonly ObjectLiteral[]): Promise<void> {
  return writeTogether(db, rowWrites(db, rows));
}

export async function deleteRows(db: EntityManager, entity: EntityTarget<object>, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await db.query(`DELETE FROM ${db.dataSource.getMetadata(entity).tableName} WHERE id = ANY($1)`, [ids]);
}

export interface Edit {
  record: RecordEntity;
  before: Snapshot;
  after: Snapshot;
}

/** The documents are all of one kind. */
export async function deleteDroppedLines(db: EntityManager, edits: readonly Edit[]): Promise<void> {
  const lineClass = edits[0] && lineClassOf(edits[0].record);
  if (!lineClass) return;

  const dropped = edits.flatMap(({ before, after }) => {
    const kept = new Set(after.lines?.map(({ id }) => id));
    return (before.lines ?? []).map(({ id }) => id).filter((id) => !kept.has(id));
  });
  await deleteRows(db, lineClass, dropped);
}

export function changedLines({ record, before, after }: Edit): LineEntity[] {
  const differing = new Set(linesDiffering(after, before).map(({ id }) => id));
  return hasLines(record) ? record.lines.filter(({ id }) => differing.has(id)) : [];
}
