import { queryPrepared } from '@fairlead/service-kit';
import type { EntityManager } from 'typeorm';
import type { Batch } from './batch';

/**
 * One statement, so a group of messages costs one round trip and is stored whole or not at all. Only the values
 * that were not there yet go on to `arrivals`, so a resend counts twice in no roll-up and no alarm.
 */
const STORE = `
  WITH stored AS (
    INSERT INTO readings AS kept (device_id, at, data)
    SELECT device, to_timestamp(at / 1000), data
    FROM jsonb_to_recordset($1) AS sent (device uuid, at double precision, data jsonb)
    ORDER BY device, at
    ON CONFLICT (device_id, at) DO UPDATE
    SET data = excluded.data || kept.data, earlier_keys = ARRAY(SELECT jsonb_object_keys(kept.data))
    WHERE NOT kept.data ?& ARRAY(SELECT jsonb_object_keys(excluded.data))
    RETURNING device_id, at, earlier_keys, coalesce(data - earlier_keys, data) AS fresh
  ), noted AS (
    INSERT INTO message_problems (device_id, at, kind, topic, reason, excerpt)
    SELECT device_id, $4, kind, topic, reason, excerpt FROM json_populate_recordset(NULL::message_problems, $2)
  ), unread AS (
    INSERT INTO unread_messages (device_id, at, topic, reason, content)
    SELECT device_id, $4, topic, reason, decode(base64, 'base64')
    FROM json_to_recordset($5) AS whole (device_id uuid, topic text, reason text, base64 text)
  ), queued AS (
    INSERT INTO arrivals (received_at, tallies, device_ids, times, data)
    SELECT $4, $3, coalesce(array_agg(device_id), '{}'), coalesce(array_agg(at), '{}'), coalesce(array_agg(fresh), '{}')
    FROM stored
  )
  SELECT count(*)::integer AS added FROM stored WHERE earlier_keys IS NULL`;

/** Resolves to the number of times for which a device had nothing stored before. */
export async function storeBatch(db: EntityManager, batch: Batch, receivedAt: number): Promise<number> {
  const [{ added }] = await queryPrepared<[{ added: number }]>(db, STORE, [
    JSON.stringify(batch.rows),
    JSON.stringify(batch.problems),
    JSON.stringify([...batch.tallies]),
    new Date(receivedAt),
    JSON.stringify(batch.unread),
  ]);
  return added;
}
