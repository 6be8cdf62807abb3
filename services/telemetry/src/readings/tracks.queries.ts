import { type Input, type Track, TRACK_STEP_MINUTES, tracks } from '@fairlead/contracts';
import { type Call, Handles, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DeviceEntity } from '../devices/device.entity';
import { scaled, settingOf } from '../devices/key-settings';
import { KnownAssetEntity } from '../devices/known-asset.entity';
import { staysOf } from '../devices/mountings';
import { during, type Source } from './sources';

const STEP_MS = TRACK_STEP_MINUTES * 60_000;
const SPEED_KEY = /^(navigation\.speedOverGround|speed([ _]?over[ _]?ground)?|sog)$/i;
const HOUR_COUNTER_KEY = /(hours|runTime)$/i;

/** A speed with any other unit, or with none, is in knots. */
const KNOTS_IN: Partial<Record<string, number>> = { 'm/s': 3600 / 1852, 'km/h': 1000 / 1852, mph: 1609.344 / 1852 };

interface Sampled {
  at: string;
  values: number[];
}

/** The asking service has checked that its caller may see this asset's day. */
async function sourcesAboard({ db }: Call, assetId: string): Promise<Source[]> {
  const parts = await select(db, KnownAssetEntity, ':assetId IN (record.id, record.top_id)', { assetId }).getMany();
  const names = new Map(parts.map(({ id, name }) => [id, name]));
  const everAboard = `EXISTS (SELECT FROM jsonb_array_elements(record.mountings) AS move
    WHERE move ->> 'assetId' = ANY(:ids))`;
  const devices = await select(db, DeviceEntity, everAboard, { ids: [...names.keys()] })
    .orderBy('record.id')
    .getMany();
  return devices.flatMap((device) =>
    staysOf(device.mountings).flatMap((stay) => {
      const assetName = names.get(stay.assetId ?? '');
      return assetName === undefined ? [] : { ...stay, device, assetName };
    }),
  );
}

const HAS_NUMBERS = `NOT EXISTS (SELECT FROM unnest($2::text[]) AS key
  WHERE jsonb_typeof(data -> key) IS DISTINCT FROM 'number')`;
const VALUES = `ARRAY(SELECT (data -> key)::float8 FROM unnest($2::text[]) AS key) AS values`;
const FIRST_OF_EACH_STEP = `
  SELECT first.* FROM generate_series($3::timestamptz, $4, interval '${TRACK_STEP_MINUTES} minutes') AS step, LATERAL (
    SELECT at, ${VALUES} FROM readings
    WHERE device_id = $1 AND at >= step AND at < step + interval '${TRACK_STEP_MINUTES} minutes'
      AND at <= $4 AND ${HAS_NUMBERS}
    ORDER BY at LIMIT 1
  ) AS first ORDER BY at`;
const WITHIN = `SELECT at, ${VALUES} FROM readings WHERE device_id = $1 AND at BETWEEN $3 AND $4 AND ${HAS_NUMBERS}`;
const FIRST_AND_LAST = `(${WITHIN} ORDER BY at LIMIT 1) UNION ALL (${WITHIN} ORDER BY at DESC LIMIT 1) ORDER BY at`;

async function read({ db }: Call, sql: string, { device, from, to }: Source, keys: string[]): Promise<Sampled[]> {
  const parameters = [device.id, keys, new Date(from), new Date(to - 1)];
  const rows = await db.query<{ at: Date; values: number[] }[]>(sql, parameters);
  return rows.map(({ at, values }) => ({ at: at.toISOString(), values }));
}

async function addSource(
  call: Call,
  assetId: string,
  source: Source,
  { fixes, speeds, engines }: Track,
): Promise<void> {
  const { device, assetName } = source;
  const sent = await call.db.query<{ key: string }[]>(
    'SELECT key FROM latest_values WHERE device_id = $1 ORDER BY key',
    [device.id],
  );
  const settings = sent.map(({ key }) => settingOf(device.keySettings, key));

  const hasFixes = sent.some(({ key }) => key === 'latitude');
  if (hasFixes) {
    for (const { at, values } of await read(call, FIRST_OF_EACH_STEP, source, ['latitude', 'longitude'])) {
      const [latitude = 0, longitude = 0] = values;
      fixes.push({ at, latitude, longitude });
    }
  }
  // On an engine's own device, a bare "speed" is that of its shaft.
  const speed = settings.find(({ key }) => SPEED_KEY.test(key));
  if (speed && (hasFixes || source.assetId === assetId) && !/rpm|hz/i.test(speed.unit)) {
    for (const { at, values } of await read(call, FIRST_OF_EACH_STEP, source, [speed.key])) {
      speeds.push({ at, knots: scaled(values[0] ?? 0, speed) * (KNOTS_IN[speed.unit] ?? 1) });
    }
  }
  for (const counter of settings.filter(({ key }) => HOUR_COUNTER_KEY.test(key))) {
    const [first, last] = (await read(call, FIRST_AND_LAST, source, [counter.key])).map(
      ({ values }) => scaled(values[0] ?? 0, counter) / (counter.unit === 's' ? 3600 : 1),
    );
    if (first !== undefined && last !== undefined)
      engines.push({ name: `${assetName ?? ''}: ${counter.label}`, first, last });
  }
}

/** Two receivers never quite agree, so each step keeps what one of them measured. */
function oneForEachStep<Sample extends { at: string }>(samples: Sample[], from: number): Sample[] {
  const byStep = new Map(
    samples.toReversed().map((each) => [Math.floor((Date.parse(each.at) - from) / STEP_MS), each]),
  );
  return [...byStep.values()].sort((a, b) => a.at.localeCompare(b.at));
}

@Controller()
export class TrackQueries {
  @Handles(tracks.over)
  async over({ assetId, ...span }: Input<typeof tracks.over>, call: Call): Promise<Track> {
    const [from, to] = [Date.parse(span.from), Date.parse(span.to) + 1];
    const track: Track = { fixes: [], speeds: [], engines: [] };
    for (const source of during(await sourcesAboard(call, assetId), from, to))
      await addSource(call, assetId, source, track);
    return { ...track, fixes: oneForEachStep(track.fixes, from), speeds: oneForEachStep(track.speeds, from) };
  }
}
