import type { EntityManager } from 'typeorm';
import type { Fault, Sample } from '../formats/parsed-message';
import { formatOf } from '../formats/read-message';
import { Batch } from './batch';
import { storeBatch } from './store-batch';
import type { Message } from './message-batcher';

const REASON = "Another value is stored for that key and time already. Check the device's clock, or send milliseconds";

/** What a message says that one device measured, at times that it gives. */
export interface Claim {
  deviceId: string;
  message: Message;
  samples: readonly Sample[];
}

/**
 * Of two values for one key and time, the first stands. The second is mostly the same one sent again. If it differs, as
 * when a clock has stopped, its message is shown and kept. Call it once the claims have been stored.
 */
export async function setClashesAside(
  db: EntityManager,
  claims: readonly Claim[],
  receivedAt: number,
): Promise<Fault[]> {
  if (claims.length === 0) return [];
  const sent = claims.flatMap(({ deviceId, samples }, claim) => samples.map((each) => ({ claim, deviceId, ...each })));
  const clashes = await db.query<{ claim: number; excerpt: string }[]>(
    `SELECT claim, min(json_build_object('ts', sent.at, 'values', "values")::text) AS excerpt
     FROM jsonb_to_recordset($1) AS sent (claim integer, "deviceId" uuid, at float8, "values" jsonb)
     WHERE NOT (SELECT data @> "values" FROM readings WHERE device_id = "deviceId" AND at = to_timestamp(sent.at / 1000))
     GROUP BY claim ORDER BY claim`,
    [JSON.stringify(sent)],
  );
  if (clashes.length === 0) return [];

  const [batch, kept] = [new Batch(), new Set<Message>()];
  const faults = clashes.flatMap(({ claim, excerpt }) => {
    const { deviceId, message } = claims[claim] as Claim;
    const fault: Fault = { kind: 'set-aside', reason: REASON, excerpt };
    // A gateway's message is the gateway's, since it may tell of devices that others may not see.
    const sender = typeof message.from === 'string' ? deviceId : message.from.id;
    if (!kept.has(message)) batch.keepIfUnread(sender, message, [fault]);
    kept.add(message);

    // A Signal K server may give one path from two instruments at once, which is no fault.
    if (formatOf(message) === 'signalk') return [];
    batch.addFaults(deviceId, message.topic, [fault]);
    return [fault];
  });
  await storeBatch(db, batch, receivedAt);
  return faults;
}
