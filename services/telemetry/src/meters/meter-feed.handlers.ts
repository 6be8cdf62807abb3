import { type EventOf, MAX_FED_READINGS, meterFeed, meters } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { type Call, clock, isOutage, Listens, log, Scheduled, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DeviceEntity } from '../devices/device.entity';
import { scaled, settingOf } from '../devices/key-settings';
import { assetAt } from '../devices/mountings';
import { type Dial, type Fed, thin } from './thinning';

const READ_AT_ONCE = 20_000;

interface Link {
  id: string;
  assetId: string;
  deviceId: string;
  key: string;
  /** Readings after this time have not been looked at. */
  after: number;
  lastFed: Fed | null;
}

/** A meter's place in its device's readings is stored, and moves on only once assets has answered. */
@Controller()
export class MeterFeedHandlers {
  @Listens({ name: 'meters', feed: meterFeed, touches: [] })
  async follow(events: EventOf<typeof meterFeed>[], { db }: UnitOfWork): Promise<void> {
    for (const { at, state } of events) {
      // A key that has a past when it is linked starts from its present value. A new one is fed from its first.
      await db.query(
        `INSERT INTO meter_links AS link (id, version, asset_id, device_id, key, read_through)
         SELECT $1::uuid, $2::integer, $3::uuid, $4::uuid, $5::text,
           coalesce(max(least(at, $6)) - interval '1 microsecond', 'epoch')
         FROM latest_values WHERE device_id = $4 AND key = $5 AND first_heard_at < $6
         ON CONFLICT (id) DO UPDATE SET (version, asset_id, device_id, key, read_through, last_fed) = (
           SELECT excluded.version, excluded.asset_id, excluded.device_id, excluded.key,
             CASE WHEN same THEN link.read_through ELSE excluded.read_through END,
             CASE WHEN same THEN link.last_fed END
           FROM (SELECT (link.device_id, link.key) = (excluded.device_id, excluded.key) AS same) AS compared
         ) WHERE link.version < excluded.version`,
        [state.id, state.version, state.assetId, state.active ? state.deviceId : null, state.key, at],
      );
    }
  }

  @Scheduled({ name: 'feed-meters', every: { seconds: 1 } })
  async feedMeters(call: Call): Promise<void> {
    const links = await call.db.query<Link[]>(
      `SELECT id, asset_id AS "assetId", device_id AS "deviceId", key, last_fed AS "lastFed",
         (extract(epoch FROM read_through) * 1000)::float8 AS after
       FROM meter_links JOIN latest_values latest USING (device_id, key) WHERE latest.at > read_through`,
    );
    for (const link of links) {
      await feedMeter(call, link).catch((error: unknown) => {
        if (isOutage(error)) throw error;
        log.error({ err: error, meterId: link.id }, 'A meter could not be fed, and will be tried again');
      });
    }
  }
}

async function feedMeter(call: Call, link: Link): Promise<void> {
  const rows = await call.db.query<{ at: number; value: unknown }[]>(
    `SELECT (extract(epoch FROM at) * 1000)::float8 AS at, data -> $2 AS value FROM readings
     WHERE device_id = $1 AND at > to_timestamp($3::float8 / 1000) AND data ? $2
     ORDER BY readings.at LIMIT ${READ_AT_ONCE}`,
    [link.deviceId, link.key, link.after],
  );
  const dials = await dialsFor(call, link, rows);
  const { fed, waiting } = thin(link.lastFed, dials, clock.milliseconds());

  for (let start = 0; start < fed.length; start += MAX_FED_READINGS) {
    const readings = fed.slice(start, start + MAX_FED_READINGS).map(({ at, value }) => ({
      at: new Date(at).toISOString(),
      value: decimal(String(value)).toDecimalPlaces(6).toFixed(),
    }));
    await call.ask(meters.feed, { meterId: link.id, readings });
  }

  // A value that is waiting is read again next time.
  const readThrough = waiting ? (dials.at(-1) as Dial).at - 0.001 : (rows.at(-1)?.at ?? link.after);
  await call.db.query(
    `UPDATE meter_links SET read_through = to_timestamp($4::float8 / 1000), last_fed = $5
     WHERE id = $1 AND device_id = $2 AND key = $3`,
    [link.id, link.deviceId, link.key, readThrough, JSON.stringify(fed.at(-1) ?? link.lastFed)],
  );
}

/** A device that has been on the meter's vessel, or other tree of assets, feeds it only for its time there. */
async function dialsFor(call: Call, link: Link, rows: { at: number; value: unknown }[]): Promise<Dial[]> {
  const { mountings, keySettings } = await call.get(DeviceEntity, link.deviceId);
  const onBoard = await call.db.query<{ id: string }[]>(
    'SELECT id FROM known_assets WHERE id = ANY($1) AND top_id = (SELECT top_id FROM known_assets WHERE id = $2)',
    [mountings.flatMap(({ assetId }) => assetId ?? []), link.assetId],
  );
  const counts = (at: number): boolean =>
    onBoard.length === 0 || onBoard.some(({ id }) => id === assetAt(mountings, at));

  const setting = settingOf(keySettings, link.key);
  return rows.flatMap(({ at, value }) =>
    typeof value === 'number' && counts(at) ? [{ at, value: scaled(value, setting) }] : [],
  );
}
