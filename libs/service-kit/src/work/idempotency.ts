import type { Operation } from '@fairlead/contracts';
import type { EntityManager } from 'typeorm';
import type { Reply, Request } from '../bus/messages';
import { prepared } from '../database/prepared';
import { refused } from '../problems/problem';
import { clock } from '../runtime/clock';
import type { Keys } from '../runtime/keys';

const PURPOSE = 'idempotency';
const KEPT_MS = 24 * 3600 * 1000;

/**
 * One caller's key for one operation. Inputs hold passwords and replies hold tokens, so the input is kept only
 * as a keyed digest, and the reply encrypted.
 */
export class IdempotencyKey {
  private readonly id: string;
  private readonly fingerprint: string;

  constructor(
    private readonly keys: Keys,
    { subject }: Operation,
    { caller, idempotencyKey, input, upload }: Request,
  ) {
    this.fingerprint = keys.digest(PURPOSE, JSON.stringify([input, upload?.sha256]));
    // Strangers can't be told apart, so what they sent stands in for who they are.
    this.id = keys.digest(PURPOSE, JSON.stringify([caller?.id ?? this.fingerprint, subject, idempotencyKey]));
  }

  async firstReply(db: EntityManager): Promise<Reply | undefined> {
    const [row] = await db.query<{ fingerprint: string; sealed_reply: Buffer }[]>(
      prepared('SELECT fingerprint, sealed_reply FROM idempotency_keys WHERE id = $1 AND expires_at > $2'),
      [this.id, clock.instant()],
    );
    if (!row) return undefined;
    if (row.fingerprint !== this.fingerprint) {
      const detail = 'This Idempotency-Key was used for a different request. Send a new key.';
      return { problem: refused('idempotency-key-reused', detail).toDocument() };
    }
    return JSON.parse(this.keys.open(PURPOSE, row.sealed_reply)) as Reply;
  }

  /** Within a transaction: makes the reply and keeps it, unless the key has one. A concurrent repeat waits here. */
  async replyOnce(db: EntityManager, makeReply: () => Promise<Reply> | Reply): Promise<Reply> {
    const now = clock.milliseconds();
    const claimed = await db.query<unknown[]>(
      prepared(`INSERT INTO idempotency_keys AS kept (id, fingerprint, expires_at) VALUES ($1, $2, $3)
       ON CONFLICT (id) DO UPDATE SET fingerprint = $2, expires_at = $3 WHERE kept.expires_at <= $4
       RETURNING id`),
      [this.id, this.fingerprint, new Date(now + KEPT_MS), new Date(now)],
    );
    const first = claimed.length === 0 && (await this.firstReply(db));
    if (first) return first;

    const reply = await makeReply();
    await db.query(prepared('UPDATE idempotency_keys SET sealed_reply = $2 WHERE id = $1'), [
      this.id,
      this.keys.seal(PURPOSE, JSON.stringify(reply)),
    ]);
    return reply;
  }
}

export async function forgetExpiredKeys(db: EntityManager): Promise<void> {
  await db.query('DELETE FROM idempotency_keys WHERE expires_at <= $1', [clock.instant()]);
}
