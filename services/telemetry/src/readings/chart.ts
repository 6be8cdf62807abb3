import type { Chart, deviceReadings, Input } from '@fairlead/contracts';
import { type Call, clock, refused } from '@fairlead/service-kit';
import { scaled, settingOf } from '../devices/key-settings';
import { mergeSummaries, ROLL_UP_SECONDS, type Summary } from '../processing/summing';
import { endOf, startOf } from './periods';
import { gapsIn, rollUpFor, splitRange, stepFor } from './resolution';
import { readingsKeptFrom } from './retention.entity';
import { asParameter, during, type Source, SOURCES } from './sources';

const [MINUTE] = ROLL_UP_SECONDS;
const MAX_READINGS_CHARTED = 25_000;

/** Every point carries the lowest and highest value of its stretch, so no spike is lost at any zoom. */
export async function chartOf(
  call: Call,
  all: readonly Source[],
  input: Input<typeof deviceReadings.chart>,
): Promise<Chart> {
  const { key = '' } = input;
  const to = input.to ? endOf(input.to, call.caller) : clock.milliseconds() + 1;
  const from = input.from ? startOf(input.from, call.caller) : Math.floor(to - input.hours * 3_600_000);
  if (from >= to) throw refused('empty-period', 'The period must start before it ends.', 'from');

  const sources = during(all, from, to);
  const seconds = rollUpFor(to - from) || ((await readingsWillDo(call, sources, key)) ? 0 : MINUTE);
  const step = stepFor(to - from, seconds);
  const summaries = await summariesOf(call, sources, key, seconds, step);

  const firstTimes = new Map(summaries.toReversed().map(({ at }) => [Math.floor(at / step) * step, at]));
  const points = mergeSummaries(summaries, step).map((point) => ({
    ...point,
    at: firstTimes.get(point.at) ?? point.at,
  }));
  const gaps = gapsIn(
    points.map(({ at }) => at),
    step,
  );
  return {
    from: new Date(from).toISOString(),
    to: new Date(Math.min(to - 1, Date.UTC(9999, 11, 31))).toISOString(),
    stepSeconds: step / 1000,
    points: points.map(({ at, min, max, sum, count }, index) => ({
      at: new Date(at).toISOString(),
      min,
      mean: Number((sum / count).toPrecision(12)),
      max,
      afterGap: gaps[index] ?? false,
    })),
  };
}

/** A short period is drawn from its readings, unless they are too many or no longer kept. */
async function readingsWillDo({ db }: Call, sources: readonly Source[], key: string): Promise<boolean> {
  const keptFrom = await readingsKeptFrom(db);
  if (sources.some(({ from }) => from < keptFrom)) return false;

  const [{ count }] = await db.query<[{ count: string | null }]>(
    `SELECT sum(count) AS count FROM ${SOURCES}, LATERAL (
       SELECT sum(count) AS count FROM roll_ups
       WHERE device_id = source.device AND key = $2 AND seconds = ${MINUTE} AND at >= since AND at < until
     ) AS minutes`,
    [asParameter(sources), key],
  );
  return Number(count) <= MAX_READINGS_CHARTED;
}

/** One summary for each piece and step, scaled, and in the order of their times. */
async function summariesOf(
  { db }: Call,
  sources: readonly Source[],
  key: string,
  seconds: number,
  step: number,
): Promise<Summary[]> {
  const pieces = sources.flatMap((source) =>
    splitRange(source.from, source.to, seconds).map((piece) => ({ ...source, ...piece })),
  );
  const rows = await db.query<(Summary & { index: number })[]>(
    `SELECT index, summed.* FROM ${SOURCES}, LATERAL (
       SELECT (extract(epoch FROM min(at)) * 1000)::float8 AS at,
         min(min), max(max), sum(sum), sum(count)::float8 AS count
       FROM (
         SELECT at, min, max, sum, count FROM roll_ups
         WHERE source.seconds > 0 AND device_id = source.device AND key = $2 AND seconds = source.seconds
           AND at >= since AND at < until
         UNION ALL
         SELECT at, number, number, number, 1 FROM readings, LATERAL (
           SELECT CASE jsonb_typeof(data -> $2)
             WHEN 'number' THEN (data -> $2)::float8 WHEN 'boolean' THEN (data -> $2)::boolean::integer END AS number
         ) AS sent
         WHERE source.seconds = 0 AND device_id = source.device AND at >= since AND at < until AND number IS NOT NULL
       ) AS parts
       GROUP BY date_bin($3 * interval '1 millisecond', at, 'epoch')
     ) AS summed
     ORDER BY summed.at`,
    [asParameter(pieces), key, step],
  );
  return rows.map(({ index, at, min, max, sum, count }) => {
    const setting = settingOf(pieces[index]?.device.keySettings ?? [], key);
    // A negative scale turns the lowest value into the highest.
    const ends = [scaled(min, setting), scaled(max, setting)];
    return { at, min: Math.min(...ends), max: Math.max(...ends), sum: scaled(sum / count, setting) * count, count };
  });
}
