import {
  type deviceReadings,
  type Input,
  MAX_COUNTED_ROWS,
  type Page,
  type Reading,
  type ReadingValue,
} from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { type Call, malformed } from '@fairlead/service-kit';
import { scaled, settingOf } from '../devices/key-settings';
import { endOf, startOf } from './periods';
import { asParameter, during, type Source, SOURCES } from './sources';

/** A page travels in one NATS message, so one of long texts ends early. */
const MAX_PAGE_BYTES = 800_000;
/** The microsecond, the device and the key of a page's last row. */
const CURSOR = /^(\d{1,16}) ([\da-f-]{36}) ([^\0]+)$/;

interface Row {
  index: number;
  micros: string;
  key: string;
  value: ReadingValue;
}

const VALUES = `LATERAL (SELECT * FROM jsonb_each(data) WHERE $2::text IS NULL OR key = $2) AS entry`;
const OF_SOURCE = `device_id = source.device AND at >= since AND at < until AND ($2::text IS NULL OR data ? $2)`;

function readCursor(cursor: string): [micros: string, deviceId: string, key: string] {
  const [, micros, deviceId, key] = CURSOR.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (micros && deviceId && key) return [micros, deviceId, key];
  throw malformed('bad-cursor', 'This cursor is not from this list. Start from the first page.', 'cursor');
}

function toReading({ micros, key, value: sent }: Row, { device, assetId, assetName }: Source): Reading {
  const setting = settingOf(device.keySettings, key);
  const value = scaled(sent, setting);
  return {
    id: Buffer.from(`${micros} ${device.id} ${key}`).toString('base64url'),
    at: new Date(Number(micros) / 1000).toISOString(),
    key,
    value,
    unit: setting.unit,
    number: typeof value === 'number' ? plain(String(value)) : null,
    text: typeof value === 'number' ? null : String(value),
    deviceId: device.id,
    deviceName: device.name,
    assetId,
    assetName,
  };
}

export async function listReadings(
  call: Call,
  all: readonly Source[],
  { key, from, to, sort, limit, cursor }: Input<typeof deviceReadings.list>,
): Promise<Page<Reading>> {
  const sources = during(all, from ? startOf(from, call.caller) : 0, to ? endOf(to, call.caller) : Infinity);
  const [direction, beyond] = sort === 'at' ? ['ASC', '>'] : ['DESC', '<'];
  const [micros = null, deviceId = null, lastKey = null] = cursor ? readCursor(cursor) : [];

  // The row that the cursor names is read again, since further keys may follow in it.
  const rows = await call.db.query<Row[]>(
    `SELECT index, micros, key, value FROM ${SOURCES},
     LATERAL (
       SELECT (extract(epoch FROM at) * 1000000)::bigint AS micros, data FROM readings
       WHERE ${OF_SOURCE} AND ($3::bigint IS NULL OR at ${beyond}= 'epoch'::timestamptz + $3 * interval '1 microsecond')
       ORDER BY at ${direction} LIMIT ${limit + 2}
     ) AS reading, ${VALUES}
     WHERE $3 IS NULL OR (micros, device::text COLLATE "C", key COLLATE "C") ${beyond} ($3, $4::text, $5::text)
     ORDER BY micros ${direction}, device ${direction}, key COLLATE "C" ${direction} LIMIT ${limit + 1}`,
    [asParameter(sources), key ?? null, micros, deviceId, lastKey],
  );

  let bytes = 0;
  const items = rows
    .slice(0, limit)
    .map((row) => toReading(row, sources[row.index] as Source))
    .filter((reading) => (bytes += Buffer.byteLength(JSON.stringify(reading))) < MAX_PAGE_BYTES);
  const more = rows.length > items.length;
  return {
    items,
    nextCursor: more ? (items.at(-1)?.id ?? null) : null,
    total: call.rowsOnly || (!more && !cursor) ? items.length : await countReadings(call, sources, key),
  };
}

async function countReadings({ db }: Call, sources: readonly Source[], key: string | undefined): Promise<number> {
  const [{ count }] = await db.query<[{ count: string }]>(
    `SELECT count(*) FROM (
       SELECT FROM ${SOURCES}, LATERAL (SELECT data FROM readings WHERE ${OF_SOURCE} OFFSET 0) AS reading, ${VALUES}
       LIMIT ${MAX_COUNTED_ROWS + 1}
     ) AS counted`,
    [asParameter(sources), key ?? null],
  );
  return Number(count);
}
