import { queryPrepared } from '../database/prepared';
import type { EntityClass } from '../records/record.entity';
import type { UnitOfWork } from '../work/unit-of-work';

/** A row that stands for another service's record, at that record's version. */
export interface Copy {
  version: number;
}

/**
 * Stores copies of another service's records, and ignores any field that the entity lacks. Events may be retried late,
 * and a look-up may be ahead of them, so the highest version wins.
 */
export async function copyRows<Row extends Copy>(
  { db }: UnitOfWork,
  entity: EntityClass<Row>,
  rows: readonly NoInfer<Row>[],
): Promise<void> {
  if (rows.length === 0) return;
  const { tableName, columns, primaryColumns } = db.dataSource.getMetadata(entity);
  const names = columns.map(({ databaseName }) => `"${databaseName}"`);
  const key = primaryColumns.map(({ databaseName }) => `"${databaseName}"`).join();
  const byColumn = (row: Row): object =>
    Object.fromEntries(columns.map(({ databaseName, propertyName }) => [databaseName, row[propertyName as keyof Row]]));

  await queryPrepared(
    db,
    `INSERT INTO ${tableName} AS copy (${names.join()})
     SELECT DISTINCT ON (${key}) ${names.join()} FROM json_populate_recordset(NULL::${tableName}, $1)
     ORDER BY ${key}, version DESC
     ON CONFLICT (${key}) DO UPDATE SET (${names.join()}) = (${names.map((name) => `excluded.${name}`).join()})
     WHERE excluded.version > copy.version`,
    [JSON.stringify(rows.map(byColumn))],
  );
}
