import {
  type Caller,
  type CustomFieldDefinition,
  customFieldsOf,
  type CustomValues,
  type RecordEvent,
} from '@fairlead/contracts';
import type { CustomChange } from '@fairlead/rules';
import type { EntityManager } from 'typeorm';
import type { Write } from '../database/write';

const table = 'custom_values';

/** Each record's values. The fields are those of the records' type. */
export async function readCustomValues(
  db: EntityManager,
  fields: readonly CustomFieldDefinition[],
  ids: readonly string[],
): Promise<(id: string) => CustomValues> {
  const rows = await db.query<{ id: string; key: string; value: string }[]>(
    'SELECT record_id AS id, key, value FROM custom_values WHERE record_id = ANY($1) ORDER BY record_id, key',
    [ids],
  );
  const yesOrNo = new Set(fields.flatMap(({ key, type }) => (type === 'yes-no' ? key : [])));
  const found = new Map<string, CustomValues>();
  for (const { id, key, value } of rows) {
    found.set(id, { ...found.get(id), [key]: yesOrNo.has(key) ? value === 'true' : value });
  }
  return (id) => found.get(id) ?? {};
}

export function customValueWrites(changed: ReadonlyMap<{ id: string }, CustomChange[]> | undefined): Write[] {
  const rows = [...(changed ?? [])].flatMap(([{ id }, changes]) =>
    changes.map(({ field, to }) => ({ record_id: id, record_type: field.recordType, key: field.key, value: to })),
  );
  if (rows.length === 0) return [];
  const values = [JSON.stringify(rows)];
  const given = 'json_populate_recordset(NULL::custom_values, $1) AS given';
  return [
    {
      table,
      sql: `INSERT INTO custom_values SELECT * FROM ${given} WHERE value IS NOT NULL
            ON CONFLICT (record_id, key) DO UPDATE SET value = excluded.value`,
      values,
    },
    {
      table,
      sql: `DELETE FROM custom_values AS kept USING ${given}
            WHERE (kept.record_id, kept.key) = (given.record_id, given.key) AND given.value IS NULL`,
      values,
    },
  ];
}

export function removeCustomValues(caller: Caller | undefined, removals: readonly RecordEvent[]): Write[] {
  const ids = removals.flatMap(({ record }) => (customFieldsOf(caller, record.type).length > 0 ? record.id : []));
  return ids.length > 0 ? [{ table, sql: 'DELETE FROM custom_values WHERE record_id = ANY($1)', values: [ids] }] : [];
}
