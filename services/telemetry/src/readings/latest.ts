import type { KeyRow, ReadingValue } from '@fairlead/contracts';
import type { Call } from '@fairlead/service-kit';
import { scaled, settingOf } from '../devices/key-settings';
import { asParameter, type Source, SOURCES } from './sources';

interface Row {
  deviceId: string;
  key: string;
  at: Date;
  value: ReadingValue;
}

/**
 * The latest value of each key within the sources. What still waits to be processed counts too, so a value shows as
 * soon as it has been acknowledged. Where a device has moved on since, the roll-ups lead to its last value here.
 */
export async function latestOf({ db }: Call, sources: readonly Source[]): Promise<KeyRow[]> {
  const rows = await db.query<Row[]>(
    `SELECT DISTINCT ON (key) device AS "deviceId", key, at, value FROM ${SOURCES}, LATERAL (
       SELECT key, at, value FROM latest_values WHERE device_id = source.device
       UNION ALL
       SELECT entry.key, to_timestamp(fresh.at / 1000), entry.value
       FROM arrivals, json_to_recordset(samples::json) AS fresh (device uuid, at float8, data json),
         jsonb_each(fresh.data::jsonb) AS entry
       WHERE strpos(tallies::text, source.device::text) > 0 AND fresh.device = source.device
       UNION ALL
       SELECT later.key, reading.at, reading.value FROM latest_values later,
       LATERAL (
         SELECT at FROM roll_ups
         WHERE device_id = source.device AND key = later.key AND seconds = 60 AND at < until ORDER BY at DESC LIMIT 2
       ) AS minute,
       LATERAL (
         SELECT at, data -> later.key AS value FROM readings
         WHERE device_id = source.device AND data ? later.key
           AND at >= minute.at AND at < least(until, minute.at + interval '1 minute')
         ORDER BY at DESC LIMIT 1
       ) AS reading
       WHERE later.device_id = source.device AND later.at >= until
     ) AS candidate
     WHERE at >= since AND at < until
     ORDER BY key, at DESC`,
    [asParameter(sources)],
  );
  return rows.map(({ deviceId, key, at, value }) => {
    const setting = settingOf(sources.find(({ device }) => device.id === deviceId)?.device.keySettings ?? [], key);
    return { ...setting, deviceId, at: at.toISOString(), value: scaled(value, setting) };
  });
}
