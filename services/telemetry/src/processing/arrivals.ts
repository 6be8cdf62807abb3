import type { EntityManager } from 'typeorm';
import type { Sample, Values } from '../formats/parsed-message';
import type { Tally } from '../ingest/batch';

const COMMITS_AT_ONCE = 5000;
const SAMPLES_AT_ONCE = 40_000;

export interface ArrivedSample extends Sample {
  receivedAt: number;
}

/** What came from one device since readings were last processed. */
export interface NewReadings {
  /** Only values that were not stored before, in the order in which they were measured. */
  samples: ArrivedSample[];
  tally: Tally;
  lastMessageAt: number;
}

interface Row {
  receivedAt: Date;
  tallies: [string, Tally][];
  deviceIds: string[];
  times: number[];
  data: Values[];
}

/** Takes the oldest arrivals off their queue, by device. */
export async function takeArrivals(
  db: EntityManager,
): Promise<{ newReadings: Map<string, NewReadings>; more: boolean }> {
  const rows = await db.query<Row[]>(
    `WITH oldest AS (
       SELECT id, sum(cardinality(times)) OVER (ORDER BY id) - cardinality(times) AS samples_before
       FROM arrivals ORDER BY id LIMIT ${COMMITS_AT_ONCE}
     ), taken AS (
       DELETE FROM arrivals WHERE id IN (SELECT id FROM oldest WHERE samples_before < ${SAMPLES_AT_ONCE}) RETURNING *
     )
     SELECT received_at AS "receivedAt", tallies, to_json(device_ids) AS "deviceIds", to_json(data) AS data,
       to_json(ARRAY(SELECT extract(epoch FROM at) * 1000 FROM unnest(times) AS at)) AS times
     FROM taken ORDER BY id`,
  );

  const newReadings = new Map<string, NewReadings>();
  for (const { tallies, deviceIds, times, data, ...row } of rows) {
    const receivedAt = row.receivedAt.getTime();
    for (const [deviceId, [messages, malformed, setAside, clockAhead]] of tallies) {
      const { samples, tally, lastMessageAt }: NewReadings = newReadings.get(deviceId) ?? {
        samples: [],
        tally: [0, 0, 0],
        lastMessageAt: 0,
      };
      newReadings.set(deviceId, {
        samples,
        tally: [tally[0] + messages, tally[1] + malformed, tally[2] + setAside, clockAhead ?? tally[3]],
        lastMessageAt: Math.max(lastMessageAt, receivedAt),
      });
    }
    deviceIds.forEach((deviceId, index) => {
      newReadings.get(deviceId)?.samples.push({ at: times[index] ?? 0, values: data[index] ?? {}, receivedAt });
    });
  }
  newReadings.forEach(({ samples }) => samples.sort((a, b) => a.at - b.at));

  const sampleCount = rows.reduce((count, { times }) => count + times.length, 0);
  return { newReadings, more: rows.length === COMMITS_AT_ONCE || sampleCount >= SAMPLES_AT_ONCE };
}
