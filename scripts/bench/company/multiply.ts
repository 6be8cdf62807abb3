import { appendToChain, AuditEntryEntity, records } from '@fairlead/records';
import { Keys, openDatabase, select } from '@fairlead/service-kit';
import { inParallel } from '@fairlead/testing';
import { type Installation, secretIn } from '../installation';
import { Copier, type Frame, idsIn } from './copier';
import { makeAll } from './progress';

const SCHEMAS = ['inventory', 'purchasing', 'billing', 'assets', 'marine', 'records'];
/** Events that were handled are never read again, the audit trail has a chain to keep, and months are summed anew. */
const NOT_COPIED = [
  ...['outbox', 'packed_events', 'idempotency_keys', 'audit_entries'],
  ...['month_sums', 'month_changes', 'fleet_changes', 'standing_changes'],
];
const ROWS_AT_ONCE = 5000;

interface Table {
  name: string;
  columns: string;
}

/** In the order in which they were made, so that a row comes after those that it refers to. */
function tablesOf(installation: Installation, schema: string): Promise<Table[]> {
  return installation.sql(
    `SELECT $1 || '.' || relname AS name, string_agg(quote_ident(attname), ', ') AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = $1::text::regnamespace AND relkind = 'r' AND relname <> ALL($2)
       AND attnum > 0 AND NOT attisdropped AND attidentity = '' AND attgenerated = ''
     GROUP BY pg_class.oid, relname ORDER BY pg_class.oid`,
    [schema, NOT_COPIED],
  );
}

async function rowsOf(installation: Installation, table: string): Promise<string[]> {
  const rows = await installation.sql<{ text: string }>(
    `SELECT to_json(kept)::text AS text FROM ${table} AS kept ORDER BY to_jsonb(kept) -> 'id'`,
  );
  return rows.map(({ text }) => text);
}

async function numbersGiven(installation: Installation): Promise<Frame['numbers']> {
  const series = await installation.sql<{ name: string; count: number }>(
    SCHEMAS.map(
      (schema) => `SELECT prefix || '-' || year AS name, last_number AS count FROM ${schema}.number_series`,
    ).join(' UNION ALL '),
  );
  return Object.fromEntries(series.map(({ name, count }) => [name, count]));
}

export async function noteFrame(installation: Installation): Promise<Frame> {
  const tables = (await Promise.all(SCHEMAS.map((schema) => tablesOf(installation, schema)))).flat();
  const names = [...tables.map(({ name }) => name), 'records.audit_entries'];
  const rows = await Promise.all(names.map((name) => rowsOf(installation, name)));
  return { ids: [...new Set(rows.flat().flatMap(idsIn))], numbers: await numbersGiven(installation) };
}

async function copyRows(
  what: string,
  rows: string[],
  copier: Copier,
  write: (json: string) => Promise<unknown>,
): Promise<void> {
  const perBatch = Math.ceil(ROWS_AT_ONCE / copier.slices);
  const copyBatch = async (batch: number): Promise<void> => {
    const copies = rows.slice(batch * perBatch, (batch + 1) * perBatch).flatMap((row) => copier.copiesOf(row));
    await write(`[${copies.join()}]`);
  };
  await makeAll(`batches of ${what}`, Math.ceil(rows.length / perBatch), copyBatch, 1);
}

async function copySchema(installation: Installation, schema: string, copier: Copier): Promise<void> {
  for (const { name, columns } of await tablesOf(installation, schema)) {
    const insert = `INSERT INTO ${name} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${name}, $1)`;
    await copyRows(name, await rowsOf(installation, name), copier, (json) => installation.sql(insert, [json]));
  }
  for (const series of Object.keys(await numbersGiven(installation))) {
    await installation.sql(
      `UPDATE ${schema}.number_series SET last_number = last_number + $2 WHERE prefix || '-' || year = $1`,
      [series, copier.numbersInSlice(series) * (copier.slices - 1)],
    );
  }
}

async function copyAuditTrail({ databaseUrl, folder }: Installation, copier: Copier): Promise<void> {
  const keys = new Keys(await secretIn(folder, 'root-key'));
  const database = await openDatabase(databaseUrl, records);
  const entries = await select(database.manager, AuditEntryEntity).orderBy('record.id').getMany();
  await copyRows(
    'the audit trail',
    entries.map((entry) => JSON.stringify(entry)),
    copier,
    (json) => database.transaction((db) => appendToChain({ db, keys }, JSON.parse(json) as AuditEntryEntity[])),
  );
  await database.destroy();
}

/**
 * Entering a hundred slices through the API would take hours. So the rows that the first one left are copied in the
 * database, under all of its constraints.
 */
export async function multiply(installation: Installation, frame: Frame, slices: number): Promise<void> {
  const copier = new Copier(slices, frame, await numbersGiven(installation));
  await inParallel(SCHEMAS, 2, (schema) => copySchema(installation, schema, copier));
  await copyAuditTrail(installation, copier);
}
