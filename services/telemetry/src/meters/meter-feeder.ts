import { MAX_FED_READINGS, meters } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { type Call, clock, isOutage, log, select, ServiceRuntime } from '@fairlead/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { DeviceEntity } from '../devices/device.entity';
import { scaled, settingOf } from '../devices/key-settings';
import { KnownAssetEntity } from '../devices/known-asset.entity';
import { assetAt } from '../devices/mountings';
import { OnDemandLoop } from '../on-demand-loop';
import { type Dial, type FedReading, thinReadings } from './thinning';

const READ_AT_ONCE = 20_000;

interface Link {
  id: string;
  assetId: string;
  deviceId: string;
  key: string;
  /** Readings after this time have not been looked at. */
  after: number;
  lastFed: FedReading | null;
}

/**
 * A meter's place in its device's readings is stored, and moves on only once assets has answered. Assets takes a
 * reading once, so two replicas may feed one meter.
 */
@Injectable()
export class MeterFeeder {
  readonly loop = new OnDemandLoop('Feeding meters', 1000, () => this.feedMeters(this.runtime.call()));

  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  /** The processor nudges it. */
  start(): void {
    this.loop.start(this.runtime.bus, []);
  }

  private async feedMeters(call: Call): Promise<boolean> {
    const links = await call.db.query<Link[]>(
      `SELECT id, asset_id AS "assetId", device_id AS "deviceId", key, last_fed AS "lastFed",
         (extract(epoch FROM read_through) * 1000)::float8 AS after
       FROM meter_links JOIN latest_values latest USING (device_id, key) WHERE latest.at > read_through`,
    );
    let more = false;
    for (const link of links) {
      try {
        more = (await feedMeter(call, link)) || more;
      } catch (error) {
        if (isOutage(error)) throw error;
        log.error({ err: error, meterId: link.id }, 'A meter could not be fed, and will be tried again');
      }
    }
    return more;
  }
}

/** Resolves to true if there are more readings to look at. */
async function feedMeter(call: Call, link: Link): Promise<boolean> {
  const rows = await call.db.query<{ at: number; value: unknown }[]>(
    `SELECT (extract(epoch FROM at) * 1000)::float8 AS at, data -> $2 AS value FROM readings
     WHERE device_id = $1 AND at > to_timestamp($3::float8 / 1000) AND data ? $2
     ORDER BY readings.at LIMIT ${READ_AT_ONCE}`,
    [link.deviceId, link.key, link.after],
  );
  const dials = await dialsFor(call, link, rows);
  const { fed, waiting } = thinReadings(link.lastFed, dials, clock.milliseconds());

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
     WHERE id = $1 AND device_id = $2 AND key = $3 AND read_through <= to_timestamp($4::float8 / 1000)`,
    [link.id, link.deviceId, link.key, readThrough, JSON.stringify(fed.at(-1) ?? link.lastFed)],
  );
  return rows.length === READ_AT_ONCE && readThrough > link.after;
}

/** A device that has been on the meter's vessel, or other tree of assets, feeds it only for its time there. */
async function dialsFor(call: Call, link: Link, rows: { at: number; value: unknown }[]): Promise<Dial[]> {
  const { mountings, keySettings } = await call.get(DeviceEntity, link.deviceId);
  const assetIds = mountings.flatMap(({ assetId }) => assetId ?? []);
  const onBoard = await select(call.db, KnownAssetEntity, { id: Any(assetIds) })
    .andWhere('record.top_id = (SELECT top_id FROM known_assets WHERE id = :assetId)', { assetId: link.assetId })
    .getMany();
  const counts = (at: number): boolean =>
    onBoard.length === 0 || onBoard.some(({ id }) => id === assetAt(mountings, at));

  const setting = settingOf(keySettings, link.key);
  return rows.flatMap(({ at, value }) =>
    typeof value === 'number' && counts(at) ? [{ at, value: scaled(value, setting) }] : [],
  );
}
