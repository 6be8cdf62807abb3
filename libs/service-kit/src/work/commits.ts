import { setTimeout as delay } from 'node:timers/promises';
import { unavailable } from '@fairlead/rules';
import type { EntityManager } from 'typeorm';
import { writeTogether } from '../database/writes';
import { clock } from '../runtime/clock';

/** Commits are timed by the database, so that replicas whose clocks differ agree on their order. */
const NOW = `(clock_timestamp() + $1 * interval '1 second')`;
/** A brief transaction is forgotten after a while. Whoever asks about an earlier time is given that much more. */
const BRIEF = `interval '1 second'`;
const FORGOTTEN_BEFORE = `(${NOW} - interval '1 hour')`;

const PAUSE_MS = 5;
const PATIENCE_MS = 4000;

/** It is zero unless the product's clock has been set, as it is while the sample company's past is entered. */
function secondsAhead(): number {
  return Math.round(clock.aheadMs() / 1000);
}

/** A row bears the time at which it was written, and shows once that commits. This notes both, as the last step. */
export async function noteCommit(db: EntityManager, beganAt: string): Promise<void> {
  const earliestStamp = `least($2, now() + $1 * interval '1 second')`;
  const sql = `INSERT INTO commits VALUES (${earliestStamp}, ${NOW})`;
  await writeTogether(db, [{ table: 'commits', sql, values: [secondsAhead(), beganAt] }]);
}

/** A transaction holds this lock from just before it notes its commit until its rows show. */
async function committingNow(db: EntityManager): Promise<string[]> {
  const rows = await db.query<{ id: string }[]>(
    `SELECT virtualtransaction AS id FROM pg_locks
     WHERE relation = 'commits'::regclass AND mode = 'RowExclusiveLock' AND granted
       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
  );
  return rows.map(({ id }) => id);
}

/** The present time, once all that counts as committed before it can be read. It holds up no writer. */
export async function settledTime(db: EntityManager): Promise<string> {
  const [{ now }] = await db.query<[{ now: Date }]>(`SELECT date_trunc('milliseconds', ${NOW}) AS now`, [
    secondsAhead(),
  ]);
  const giveUpAt = performance.now() + PATIENCE_MS;
  let awaited = await committingNow(db);
  while (awaited.length > 0) {
    if (performance.now() > giveUpAt) throw unavailable('busy', 'A change is still being stored. Try again shortly.');
    await delay(PAUSE_MS);
    const still = await committingNow(db);
    awaited = awaited.filter((id) => still.includes(id));
  }
  return now.toISOString();
}

/** The earliest time that a row can bear if it was committed at the given time or later. */
export async function earliestStampSince(db: EntityManager, since: Date): Promise<Date> {
  const [{ earliest }] = await db.query<[{ earliest: Date }]>(
    `SELECT date_trunc('milliseconds', least(
       CASE WHEN $2 < ${FORGOTTEN_BEFORE} THEN $2::timestamptz - ${BRIEF} ELSE $2 END,
       (SELECT min(began_at) FROM commits WHERE committed_at >= $2))) AS earliest`,
    [secondsAhead(), since],
  );
  return earliest;
}

export async function forgetBriefCommits(db: EntityManager): Promise<void> {
  await db.query(
    `DELETE FROM commits WHERE committed_at < (SELECT ${FORGOTTEN_BEFORE}) AND committed_at - began_at < ${BRIEF}`,
    [secondsAhead()],
  );
}
