import { customKeyIn, customPath, type RecordEvent } from '@fairlead/contracts';
import type { UnitOfWork } from '@fairlead/service-kit';

/** Each is the latest that the events say of one key of one record. A yes or no is neither a word nor a date. */
function valuesIn(events: readonly RecordEvent[]): { record_id: string }[] {
  const rows = events
    .toSorted((a, b) => a.record.version - b.record.version)
    .flatMap(({ record: { id, type, version }, changes }) =>
      changes.flatMap(({ field, to }) => {
        const key = customKeyIn(field);
        const value = typeof to === 'string' ? to : null;
        return key === undefined || version === 0 ? [] : { record_id: id, record_type: type, key, version, value };
      }),
    );
  return [...new Map(rows.map((row) => [`${row.record_id} ${row.key}`, row])).values()];
}

async function copyValues({ db }: UnitOfWork, events: readonly RecordEvent[]): Promise<void> {
  const rows = valuesIn(events);
  if (rows.length === 0) return;
  await db.query(
    `INSERT INTO copied_custom_values AS kept SELECT * FROM json_populate_recordset(NULL::copied_custom_values, $1)
     ON CONFLICT (record_id, key) DO UPDATE SET (version, value) = (excluded.version, excluded.value)
     WHERE excluded.version > kept.version`,
    [JSON.stringify(rows)],
  );
  await db.query(
    `UPDATE known_records AS known
     SET custom_words = held.words, search_text = concat_ws(' ', fold(concat_ws(' ', label, detail)), held.words)
     FROM (
       SELECT record_id, fold(string_agg(value, ' ' ORDER BY key)) AS words
       FROM copied_custom_values WHERE record_id = ANY($1) GROUP BY record_id
     ) AS held
     WHERE known.id = held.record_id AND known.search_text IS NOT NULL`,
    [rows.map((row) => row.record_id)],
  );
}

/** Puts a field's dates on the calendar, retitles them or takes them off, on all the records that have one. */
async function copyField({ db }: UnitOfWork, { record, state, at }: RecordEvent): Promise<void> {
  const { recordType, key, label, onCalendar, retired } = state;
  await db.query(
    `INSERT INTO copied_custom_fields AS kept VALUES ($1, $2, $3, $4, $5)
     ON CONFLICT (record_type, key) DO UPDATE SET (version, label, on_calendar) = ($3, $4, $5) WHERE kept.version < $3`,
    [recordType, key, record.version, label, onCalendar === true && retired === false],
  );
  await db.query(
    `WITH listed AS (
       INSERT INTO expiries (record_id, key, kind, title, expires_on, entered_at)
       SELECT record_id, key, kind, title, expires_on, $3 FROM custom_expiries WHERE record_type = $1 AND key = $2
       ON CONFLICT (record_id, key) DO UPDATE SET title = excluded.title
       RETURNING id
     )
     DELETE FROM expiries USING known_records AS known
     WHERE known.id = record_id AND known.type = $1 AND key = $2
       AND NOT EXISTS (SELECT FROM listed WHERE listed.id = expiries.id)`,
    [recordType, customPath(String(key)), at],
  );
}

/** Keeps what search and the calendar need of custom fields. Events that say nothing of them cost no query. */
export async function copyCustomValues(work: UnitOfWork, events: readonly RecordEvent[]): Promise<void> {
  await copyValues(work, events);
  for (const event of events) {
    if (event.record.type === 'custom-field' && event.record.version > 0) await copyField(work, event);
  }
}
