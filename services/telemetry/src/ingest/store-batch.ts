import { queryPrepared } from '@fairlead/service-kit';
import type { EntityManager } from 'typeorm';
import type { Batch } from './batch';

/**
 * One statement, so a group of messages costs one round trip and is stored whole or not at all. Only the values
 * that were not there yet go on to `arrivals`, so a resend counts twice in no roll-up and no alarm. Mostly that is
 * all of them, and the text that came is queued as it is.
 */
const STORE = `
  stored AS (
    INSERT INTO readings AS kept (device_id, at, data)
    SELECT device, to_timestamp(at / 1000), data
    FROM jsonb_to_recordset($1::text::jsonb) AS sent (device uuid, at double precision, data jsonb)
    ORDER BY device, at
    ON CONFLICT (device_id, at) DO UPDATE
    SET data = excluded.data || kept.data, earlier_keys = ARRAY(SELECT jsonb_object_keys(kept.data))
    WHERE NOT kept.data ?& ARRAY(SELECT jsonb_object_keys(excluded.data))
    RETURNING device_id, at, earlier_keys, data
  ), counted AS (
    SELECT count(*)::integer AS added FROM stored WHERE earlier_keys IS NULL
  ), queued AS (
    INSERT INTO arrivals (received_at, tallies, samples)
    SELECT $4, $3, CASE WHEN added = $2 THEN $1 ELSE (
      SELECT coalesce(json_agg(fresh), '[]')::text FROM (
        SELECT device_id AS device, extract(epoch FROM at) * 1000 AS at, coalesce(data - earlier_keys, data) AS data
        FROM stored
      ) AS fresh
    ) END
    FROM counted
  )
  SELECT added FROM counted`;

/** Opening these two tables costs each commit as much as several messages, so only one that needs them does. */
const NOTE_FAULTS = `
  noted AS (
    INSERT INTO message_problems (device_id, at, kind, topic, reason, excerpt)
    SELECT device_id, $4, kind, topic, reason, excerpt FROM json_populate_recordset(NULL::message_problems, $5)
  ), unread AS (
    INSERT INTO unread_messages (device_id, at, topic, reason, content)
    SELECT device_id, $4, topic, reason, decode(base64, 'base64')
    FROM json_to_recordset($6) AS whole (device_id uuid, topic text, reason text, base64 text)
  )`;

const [SOUND, FAULTY] = [`WITH ${STORE}`, `WITH ${NOTE_FAULTS}, ${STORE}`];

/** Resolves to the number of times for which a device had nothing stored before. */
export async function storeBatch(db: EntityManager, batch: Batch, receivedAt: number): Promise<number> {
  const { rows, tallies, problems, unread } = batch;
  const faults = problems.length + unread.length > 0 ? [JSON.stringify(problems), JSON.stringify(unread)] : [];
  const [{ added }] = await queryPrepared<[{ added: number }]>(db, faults.length > 0 ? FAULTY : SOUND, [
    JSON.stringify(rows),
    rows.length,
    JSON.stringify([...tallies]),
    new Date(receivedAt).toISOString(),
    ...faults,
  ]);
  return added;
}
