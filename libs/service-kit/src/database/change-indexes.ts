import type { QueryRunner } from 'typeorm';
import { RecordEntity } from '../records/record.entity';

/** Gives each table of records the index that `updatedSince` reads, so that no feature's migration has to. */
export async function indexChanges({ manager }: QueryRunner): Promise<void> {
  const tables = manager.dataSource.entityMetadatas
    .filter(({ target }) => typeof target === 'function' && target.prototype instanceof RecordEntity)
    .map(({ tableName }) => tableName);
  const lacking = await manager.query<{ name: string }[]>(
    `SELECT DISTINCT name FROM unnest($1::text[]) AS name WHERE NOT EXISTS (
       SELECT FROM pg_index JOIN pg_attribute ON (attrelid, attnum) = (indrelid, indkey[0])
       WHERE indrelid = name::regclass AND attname = 'updated_at' AND indpred IS NULL)`,
    [tables],
  );
  for (const { name } of lacking) await manager.query(`CREATE INDEX ON ${name} (updated_at)`);
}
