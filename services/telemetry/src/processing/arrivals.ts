import type { EntityManager } from 'typeorm';
import type { Sample } from '../formats/parsed-message';
import type { ReadingRow, Tally } from '../ingest/batch';

const COMMITS_AT_ONCE = 5000;
const BYTES_AT_ONCE = 6_000_000;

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
  samples: string;
  bytes: number;
}

/** Takes the oldest arrivals off their queue, by device. */
export async function takeArrivals(
  db: EntityManager,
): Promise<{ newReadings: Map<string, NewReadings>; more: boolean }> {
  const rows = await db.query<Row[]>(
    `WITH oldest AS (
       SELECT id, sum(octet_length(samples)) OVER (ORDER BY id) - octet_length(samples) AS bytes_before
       FROM arrivals ORDER BY id LIMIT ${COMMITS_AT_ONCE}
     ), taken AS (
       DELETE FROM arrivals WHERE id IN (SELECT id FROM oldest WHERE bytes_before < ${BYTES_AT_ONCE}) RETURNING *
     )
     SELECT received_at AS "receivedAt", tallies, samples, octet_length(samples) AS bytes FROM taken ORDER BY id`,
  );

  const newReadings = new Map<string, NewReadings>();
  for (const row of rows) {
    const receivedAt = row.receivedAt.getTime();
    for (const [deviceId, [messages, malformed, setAside, clockAhead]] of row.tallies) {
      let news = newReadings.get(deviceId);
      if (!news) newReadings.set(deviceId, (news = { samples: [], tally: [0, 0, 0], lastMessageAt: 0 }));
      const { tally } = news;
      news.tally = [tally[0] + messages, tally[1] + malformed, tally[2] + setAside, clockAhead ?? tally[3]];
      news.lastMessageAt = Math.max(news.lastMessageAt, receivedAt);
    }
    for (const { device, at, data } of JSON.parse(row.samples) as ReadingRow[]) {
      newReadings.get(device)?.samples.push({ at, values: data, receivedAt });
    }
  }
  newReadings.forEach(({ samples }) => samples.sort((a, b) => a.at - b.at));

  const bytesTaken = rows.reduce((sum, { bytes }) => sum + bytes, 0);
  return { newReadings, more: rows.length === COMMITS_AT_ONCE || bytesTaken >= BYTES_AT_ONCE };
}
