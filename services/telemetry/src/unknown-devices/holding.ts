import { clock } from '@fairlead/service-kit';
import type { EntityManager } from 'typeorm';
import type { ParsedMessage, Values } from '../formats/parsed-message';
import { Batch } from '../ingest/batch';
import { storeBatch } from '../ingest/store-batch';
import { openMonths } from '../readings/partitions';

const MAX_UNKNOWN_NAMES = 500;
const MAX_HELD_READINGS = 100_000;
const RELEASED_AT_ONCE = 5000;

const THE_BRIDGE = `'00000000-0000-0000-0000-000000000000'`;

interface NamedDevice {
  id: string;
  active: boolean;
  ownVessel: string | null;
}

/** With no gateway, the names are the bridged broker's. */
export async function devicesNamed(
  db: EntityManager,
  gatewayId: string | null,
  names: readonly string[],
): Promise<Map<string, NamedDevice>> {
  const found = await db.query<(NamedDevice & { wanted: string })[]>(
    `SELECT wanted, id, active, own_vessel AS "ownVessel"
     FROM unnest($2::text[]) AS wanted, device_named($1, wanted) AS named JOIN devices ON id = named`,
    [gatewayId, names],
  );
  return new Map(found.map((device) => [device.wanted, device]));
}

/** Keeps the readings of an unknown name until someone decides on it. Past the limits, they are set aside. */
export async function holdReadings(
  db: EntityManager,
  gatewayId: string | null,
  name: string,
  parsed: ParsedMessage,
): Promise<void> {
  const { samples } = parsed;
  const [noted] = await db.query<{ isFull: boolean }[]>(
    `WITH noted AS (
       INSERT INTO unknown_devices AS unknown (gateway_id, name, held_count, last_heard_at)
       SELECT $1::uuid, $2::text, $3::integer, $4
       FROM unknown_devices WHERE coalesce(gateway_id, ${THE_BRIDGE}) = coalesce($1::uuid, ${THE_BRIDGE})
       HAVING count(*) FILTER (WHERE name <> $2::text) < ${MAX_UNKNOWN_NAMES}
       ON CONFLICT (coalesce(gateway_id, ${THE_BRIDGE}), name) DO UPDATE SET
         last_heard_at = $4,
         held_count = CASE WHEN unknown.ignored THEN 0 ELSE least(unknown.held_count + $3, ${MAX_HELD_READINGS + 1}) END
       RETURNING id, ignored, held_count > ${MAX_HELD_READINGS} AS "isFull"
     ), held AS (
       INSERT INTO held_readings (unknown_id, at, data)
       SELECT id, at, "values" FROM noted, jsonb_to_recordset($5) AS sent (at double precision, "values" jsonb)
       WHERE NOT ignored AND NOT "isFull"
     )
     SELECT "isFull" FROM noted`,
    [gatewayId, name, samples.length, clock.instant(), JSON.stringify(samples)],
  );
  if (noted && !noted.isFull) return;

  const limit = noted ? `${MAX_HELD_READINGS} readings are held for it` : `${MAX_UNKNOWN_NAMES} names are unknown`;
  parsed.setAside(`${limit} already. Approve what is waiting`, JSON.stringify(samples));
}

/** Gives a device the readings that were held under its name. Resolves to true if there may be more. */
export function releaseHeldReadings(database: EntityManager): Promise<boolean> {
  return database.transaction(async (db) => {
    const [known] = await db.query<{ id: string; deviceId: string; heardAt: Date }[]>(
      `SELECT id, device_named(gateway_id, name) AS "deviceId", last_heard_at AS "heardAt" FROM unknown_devices
       WHERE device_named(gateway_id, name) IS NOT NULL LIMIT 1 FOR UPDATE SKIP LOCKED`,
    );
    if (!known) return false;

    const [held] = await db.query<[{ at: number; values: Values }[]]>(
      `DELETE FROM held_readings WHERE unknown_id = $1 AND id IN (
         SELECT id FROM held_readings WHERE unknown_id = $1 ORDER BY id LIMIT ${RELEASED_AT_ONCE}
       ) RETURNING at, data AS "values"`,
      [known.id],
    );
    if (held.length < RELEASED_AT_ONCE) await db.query('DELETE FROM unknown_devices WHERE id = $1', [known.id]);

    const batch = new Batch();
    batch.addSamples(known.deviceId, held);
    batch.tallies.set(known.deviceId, [held.length, 0, 0]);
    await openMonths(db, 'readings', batch.times);
    await storeBatch(db, batch, known.heardAt.getTime());
    return true;
  });
}
