import type { ExportedTable, SheetColumn } from '@fairlead/contracts';
import type { DataSource, EntityManager } from 'typeorm';
import { unpack } from '../database/packing';
import type { FileStore } from '../files/file-store';
import { type SheetRow, writeSheet } from './write-sheet';

const ROWS_AT_ONCE = 1000;

const KIT_TABLES = [
  ...['commits', 'idempotency_keys', 'listener_positions', 'mail_queue', 'migrations', 'outbox', 'packed_events'],
  ...['parked_events', 'schedules', 'tasks', 'imports', 'import_changes', 'import_mappings'],
];
const COPY_OF_ANOTHER_SERVICE = /^copied_/;
const CREDENTIAL = /(^|_)(password|hash|digests?|secrets?|token|sealed)(_|$)/;
/** `packed_changes` holds a row's `changes` where those are long. */
const PACKED = 'packed_';

interface Table {
  name: string;
  columns: { name: string; isNumber: boolean; isBinary: boolean }[];
}

/** They are read from the catalogue, so that a table which is added later is exported without anyone remembering to. */
async function tablesIn(db: EntityManager, leftOut: readonly string[]): Promise<Table[]> {
  const tables = await db.query<Table[]>(
    `SELECT relname AS name, json_agg(
       json_build_object('name', attname, 'isNumber', typcategory = 'N', 'isBinary', typname = 'bytea') ORDER BY attnum
     ) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid JOIN pg_type ON pg_type.oid = atttypid
     WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'p') AND NOT relispartition
       AND attnum > 0 AND NOT attisdropped AND relname <> ALL($1)
     GROUP BY relname ORDER BY relname`,
    [[...KIT_TABLES, ...leftOut]],
  );
  return tables
    .filter(({ name }) => !COPY_OF_ANOTHER_SERVICE.test(name))
    .map(({ name, columns }) => ({ name, columns: columns.filter((column) => !CREDENTIAL.test(column.name)) }));
}

function selectFrom({ name, columns }: Table): string {
  // JSON spells times and lists as other programs expect, and keeps every digit of a number.
  const cells = columns.map(
    ({ name, isBinary }) => `${isBinary ? `encode("${name}", 'base64')` : `to_json("${name}") #>> '{}'`} AS "${name}"`,
  );
  const has = (wanted: string): boolean => columns.some((column) => column.name === wanted);
  const order = [['document_id', 'position'], ['id']].find((keys) => keys.every(has));
  return `SELECT ${cells.join()} FROM "${name}" AS stored ${order ? `ORDER BY stored.${order.join(', stored.')}` : ''}`;
}

async function exportTable(db: EntityManager, table: Table, files: FileStore): Promise<ExportedTable> {
  const packed = table.columns.filter(({ name, isBinary }) => isBinary && name.startsWith(PACKED));
  const columns = table.columns
    .filter((column) => !packed.includes(column))
    .map(({ name, isNumber }): SheetColumn => ({ header: name, field: name, type: isNumber ? 'number' : undefined }));

  let rows = 0;
  async function* batches(): AsyncIterable<SheetRow[]> {
    const next = (): Promise<Record<string, string | null>[]> => db.query(`FETCH ${ROWS_AT_ONCE} FROM exported`);
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      for (const { name } of packed) {
        for (const row of batch)
          if (row[name]) row[name.slice(PACKED.length)] = unpack(Buffer.from(row[name], 'base64'));
      }
      rows += batch.length;
      yield batch;
    }
  }

  await db.query(`DECLARE exported NO SCROLL CURSOR FOR ${selectFrom(table)}`);
  const key = await files.put('temporary', writeSheet({ name: table.name, columns }, 'csv', batches()));
  await db.query('CLOSE exported');
  return { name: table.name, key, rows };
}

/** Writes each of a service's tables as a temporary CSV file, as all stood at one moment, less credentials. */
export function exportTables(
  database: DataSource,
  files: FileStore,
  leftOut: readonly string[] = [],
): Promise<ExportedTable[]> {
  return database.transaction('REPEATABLE READ', async (db) => {
    await db.query(`SET LOCAL TimeZone = 'UTC'; SET LOCAL cursor_tuple_fraction = 1`);
    const exported: ExportedTable[] = [];
    for (const table of await tablesIn(db, leftOut)) exported.push(await exportTable(db, table, files));
    return exported;
  });
}
