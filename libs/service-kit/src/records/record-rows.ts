import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';
import { type EntityClass, hasLines, lineClassOf, type RecordEntity } from './record.entity';
import { linesDiffering, type Snapshot, snapshotOf } from './snapshots';

/** Inserts or updates any number of rows of one entity in a single statement. */
export async function writeRows(db: EntityManager, rows: readonly ObjectLiteral[]): Promise<void> {
  const [first] = rows;
  if (!first) return;

  const metadata = db.dataSource.getMetadata(first.constructor);
  const columns = metadata.columns.filter((column) => !column.isVirtualProperty && !column.isGenerated);
  const names = columns.map(({ databaseName }) => `"${databaseName}"`);
  const values = rows.map((row) =>
    Object.fromEntries(columns.map((column): [string, unknown] => [column.databaseName, row[column.propertyName]])),
  );
  await db.query(
    `INSERT INTO ${metadata.tableName} (${names.join()})
     SELECT ${names.join()} FROM json_populate_recordset(NULL::${metadata.tableName}, $1)
     ON CONFLICT (id) DO UPDATE SET (${names.join()}) = ROW(${names.map((name) => `excluded.${name}`).join()})`,
    [JSON.stringify(values)],
  );
}

export async function deleteRows(db: EntityManager, entity: EntityTarget<object>, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await db.query(`DELETE FROM ${db.dataSource.getMetadata(entity).tableName} WHERE id = ANY($1)`, [ids]);
}

/** Brings the stored lines of a document in step with those that it has now. */
export async function writeLines(db: EntityManager, record: RecordEntity, before: Snapshot): Promise<void> {
  const lineClass = lineClassOf(record);
  if (!lineClass || !hasLines(record)) return;

  const kept = new Set(record.lines.map(({ id }) => id));
  const dropped = (before.lines ?? []).map(({ id }) => id).filter((id) => !kept.has(id));
  await deleteRows(db, lineClass, dropped);

  const differing = new Set(linesDiffering(snapshotOf(record), before).map(({ id }) => id));
  await writeRows(
    db,
    record.lines.filter(({ id }) => differing.has(id)),
  );
}

/** Loads records whole, with their lines. Locks are taken in the order of the ids, which avoids deadlocks. */
export async function readRecords<Entity extends RecordEntity>(
  db: EntityManager,
  entity: EntityClass<Entity>,
  { where, parameters, lock }: { where: string; parameters: ObjectLiteral; lock: boolean },
): Promise<Entity[]> {
  const query = db.createQueryBuilder(entity, 'record').where(where, parameters).orderBy('record.id');
  const records = await (lock ? query.setLock('pessimistic_write') : query).getMany();

  const lineClass = records[0] && lineClassOf(records[0]);
  if (!lineClass) return records;

  const lines = await db
    .createQueryBuilder(lineClass, 'line')
    .where('line.document_id = ANY(:ids)', { ids: records.map(({ id }) => id) })
    .orderBy('line.position')
    .getMany();
  return records.map((record) =>
    Object.assign(record, { lines: lines.filter(({ documentId }) => documentId === record.id) }),
  );
}
