import type { ReadingValue } from '@fairlead/contracts';
import { clock } from '@fairlead/service-kit';
import type { EntityManager } from 'typeorm';
import { openMonths } from '../readings/partitions';
import type { NewReadings } from './arrivals';
import { type KeySummaries, ROLL_UP_SECONDS, sumUpByKey } from './summing';

const MAX_KEYS_OF_DEVICE = 500;
const PROBLEMS_KEPT = 200;

/** The latest value of each key, as sent, by device. */
export type LatestValues = Map<string, Map<string, ReadingValue>>;

type Keyed = KeySummaries & { device: string; key: string };

export async function latestValuesOf(db: EntityManager, deviceIds: readonly string[]): Promise<LatestValues> {
  const rows = await db.query<{ deviceId: string; latest: Record<string, ReadingValue> }[]>(
    `SELECT device_id AS "deviceId", json_object_agg(key, value) AS latest
     FROM latest_values WHERE device_id = ANY($1) GROUP BY device_id`,
    [deviceIds],
  );
  return new Map(rows.map(({ deviceId, latest }) => [deviceId, new Map(Object.entries(latest))]));
}

/** Brings the latest values, the roll-ups and each device's counts up to date. */
export async function keepSummaries(
  db: EntityManager,
  newReadings: Map<string, NewReadings>,
  before: LatestValues,
): Promise<void> {
  const keyed: Keyed[] = [];
  const overfull = new Set<string>();
  for (const [device, { samples }] of newReadings) {
    const known = before.get(device);
    let room = MAX_KEYS_OF_DEVICE - (known?.size ?? 0);
    for (const [key, keyNews] of sumUpByKey(samples)) {
      if (known?.has(key) || room-- > 0) keyed.push({ ...keyNews, device, key });
      else overfull.add(device);
    }
  }
  await keepLatest(db, keyed);
  await keepRollUps(db, keyed);
  await keepActivity(db, newReadings);
  await keepProblems(db, newReadings, [...overfull]);
}

async function keepLatest(db: EntityManager, keyed: readonly Keyed[]): Promise<void> {
  const rows = keyed.map(({ device, key, latestAt, latest }) => ({ device, key, at: latestAt, value: latest }));
  await db.query(
    `INSERT INTO latest_values AS kept
     SELECT device, key, to_timestamp(at / 1000), value, $2
     FROM jsonb_to_recordset($1) AS latest (device uuid, key text, at float8, value jsonb)
     ON CONFLICT (device_id, key) DO UPDATE SET at = excluded.at, value = excluded.value WHERE excluded.at > kept.at`,
    [JSON.stringify(rows), clock.instant()],
  );
}

/** A value is added exactly once, so a late one corrects its roll-ups without their readings being read again. */
async function keepRollUps(db: EntityManager, keyed: readonly Keyed[]): Promise<void> {
  const rows = keyed.flatMap(({ device, key, minutes }) => minutes.map((minute) => ({ device, key, ...minute })));
  await openMonths(
    db,
    'roll_ups',
    rows.map(({ at }) => at),
  );
  await db.query(
    `INSERT INTO roll_ups AS kept (device_id, key, seconds, at, min, max, sum, count)
     SELECT device, key, seconds, to_timestamp(at / 1000 / seconds * seconds), min(min), max(max), sum(sum), sum(count)
     FROM unnest($2::integer[]) AS seconds, json_to_recordset($1)
       AS minutes (device uuid, key text COLLATE "C", at bigint, min float8, max float8, sum float8, count int)
     GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
     ON CONFLICT (device_id, key, seconds, at) DO UPDATE SET
       min = least(kept.min, excluded.min), max = greatest(kept.max, excluded.max),
       sum = kept.sum + excluded.sum, count = kept.count + excluded.count`,
    [JSON.stringify(rows), ROLL_UP_SECONDS],
  );
}

async function keepActivity(db: EntityManager, newReadings: Map<string, NewReadings>): Promise<void> {
  const rows = [...newReadings].map(([device, { lastMessageAt, tally }]) => ({ device, at: lastMessageAt, tally }));
  await db.query(
    `INSERT INTO device_activity AS kept
     SELECT device, to_timestamp(at / 1000), tally[1], tally[2], tally[3], tally[4]
     FROM json_to_recordset($1) AS heard (device uuid, at float8, tally bigint[])
     ON CONFLICT (device_id) DO UPDATE SET
       last_message_at = greatest(kept.last_message_at, excluded.last_message_at),
       message_count = kept.message_count + excluded.message_count,
       malformed_count = kept.malformed_count + excluded.malformed_count,
       set_aside_count = kept.set_aside_count + excluded.set_aside_count,
       clock_ahead_seconds = coalesce(excluded.clock_ahead_seconds, kept.clock_ahead_seconds)`,
    [JSON.stringify(rows)],
  );
}

async function keepProblems(
  db: EntityManager,
  newReadings: Map<string, NewReadings>,
  overfull: string[],
): Promise<void> {
  const troubled = [...newReadings]
    .filter(([, { tally }]) => tally[1] + tally[2] > 0 || tally[3])
    .map(([device]) => device);
  if (troubled.length + overfull.length === 0) return;

  const reason = `A device may have ${MAX_KEYS_OF_DEVICE} keys. Further ones are stored, but not charted.`;
  await db.query(
    `INSERT INTO message_problems (device_id, at, kind, topic, reason, excerpt)
     SELECT unnest($1::uuid[]), $2, 'set-aside', '', $3, ''`,
    [overfull, clock.instant(), reason],
  );
  // A fast clock is noted with every commit, and would crowd out all other problems.
  await db.query(
    `DELETE FROM message_problems old WHERE device_id = ANY($1) AND kind = 'clock'
     AND id < (SELECT max(id) FROM message_problems WHERE device_id = old.device_id AND kind = 'clock')`,
    [troubled],
  );
  await db.query(
    `DELETE FROM message_problems WHERE id IN (
       SELECT old.id FROM unnest($1::uuid[]) AS troubled, LATERAL (
         SELECT id FROM message_problems WHERE device_id = troubled ORDER BY at DESC, id DESC OFFSET ${PROBLEMS_KEPT}
       ) AS old
     )`,
    [[...troubled, ...overfull]],
  );
}
