import { clock, type Context } from '@fairlead/service-kit';
import type { Streak } from './retries';

/** Longer than one delivery can take. After it, the lane of a replica that has died is free again. */
const HELD_UNTIL = `now() + interval '40 seconds'`;

/** Each webhook that has something to send, and the time from which it may. */
const NEXT_TURNS = `
  SELECT lane.webhook_id, greatest(lane.rests_until, first.due_at) AS at
  FROM webhook_lanes AS lane JOIN webhooks ON webhooks.id = lane.webhook_id AND paused_because IS NULL,
    LATERAL (SELECT min(due_at) AS due_at FROM webhook_deliveries WHERE webhook_id = lane.webhook_id AND status = 'waiting') AS first
  WHERE first.due_at IS NOT NULL AND lane.held_until < now()`;

/** Takes the lanes whose turn has come, so that no other replica sends on them. Returns their webhooks' ids. */
export async function holdDueLanes({ db }: Context): Promise<string[]> {
  const [rows] = await db.query<[{ id: string }[]]>(
    `UPDATE webhook_lanes SET held_until = ${HELD_UNTIL}
     WHERE held_until < now() AND webhook_id IN (SELECT webhook_id FROM (${NEXT_TURNS}) AS turn WHERE at <= $1)
     RETURNING webhook_id AS id`,
    [clock.instant()],
  );
  return rows.map(({ id }) => id);
}

export async function nextTurn({ db }: Context): Promise<Date | null> {
  const [{ at }] = await db.query<[{ at: Date | null }]>(`SELECT min(at) AS at FROM (${NEXT_TURNS}) AS turn`);
  return at;
}

/** False if the lane is resting, or its webhook has been removed. */
export async function keepHolding({ db }: Context, webhookId: string): Promise<boolean> {
  const [, count] = await db.query<[unknown, number]>(
    `UPDATE webhook_lanes SET held_until = ${HELD_UNTIL} WHERE webhook_id = $1 AND rests_until <= $2`,
    [webhookId, clock.instant()],
  );
  return count > 0;
}

export async function letGo({ db }: Context, webhookId: string): Promise<void> {
  await db.query(`UPDATE webhook_lanes SET held_until = '-infinity' WHERE webhook_id = $1`, [webhookId]);
}

export async function rest({ db }: Context, webhookId: string, milliseconds: number): Promise<void> {
  await db.query('UPDATE webhook_lanes SET rests_until = greatest(rests_until, $2) WHERE webhook_id = $1', [
    webhookId,
    clock.now().plus(milliseconds).toISO(),
  ]);
}

export async function noteSuccess({ db }: Context, webhookId: string): Promise<void> {
  await db.query(
    'UPDATE webhook_lanes SET failures = 0, failing_since = NULL, last_delivered_at = $2 WHERE webhook_id = $1',
    [webhookId, clock.instant()],
  );
}

export async function noteFailure({ db }: Context, webhookId: string, at: string): Promise<Streak> {
  const [[lane]] = await db.query<[{ failures: number; since: Date }[]]>(
    `UPDATE webhook_lanes SET failures = failures + 1, failing_since = coalesce(failing_since, $2)
     WHERE webhook_id = $1 RETURNING failures, failing_since AS since`,
    [webhookId, at],
  );
  return { failures: lane?.failures ?? 1, sinceMs: lane?.since.getTime() ?? Date.parse(at) };
}
