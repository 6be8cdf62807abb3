import { randomUUID } from 'node:crypto';
import { KEY_LIFE_DAYS, type Operation } from '@fairlead/contracts';
import { refused } from '@fairlead/rules';
import type { EntityManager } from 'typeorm';
import type { Reply, Request } from '../bus/messages';
import { holdWrites } from '../database/held-writes';
import { pack, unpack } from '../database/packing';
import { queryPrepared } from '../database/prepared';
import { writeTogether } from '../database/writes';
import { violates } from '../problems/failures';
import { clock } from '../runtime/clock';
import type { Keys } from '../runtime/keys';
import { awaitedName, type KeptIntent } from './intents';

const PURPOSE = 'idempotency';
const DAY_MS = 24 * 3600 * 1000;
/** Longer than a preparing step waits for another service. After a crash, a repeat takes over when it has passed. */
const HELD_FOR = '7 seconds';
/** A shorter reply would hardly shrink. */
const DEFLATED_FROM_BYTES = 256;

/** Another request with the same key has its answer, or is working on it. */
export class KeyTaken extends Error {}

/** Whether the cause is that a reply was to be kept under a key that is known. */
export function isKeyKnown(error: unknown): boolean {
  return violates(error, 'idempotency_keys_pkey');
}

interface KeptKey {
  fingerprint: string;
  sealed_reply: Buffer | null;
  sealed_intent: Buffer | null;
  deflated: boolean;
  is_held: boolean | null;
}

/**
 * One caller's key for one operation. Inputs hold passwords and replies hold tokens, so the input is kept only
 * as a keyed digest, and the reply encrypted.
 */
export class IdempotencyKey {
  private readonly id: string;
  private readonly fingerprint: string;
  private readonly holder = randomUUID();
  private readonly keptMs: number;
  private readonly takesAnyInput: boolean;

  constructor(
    private readonly keys: Keys,
    { subject }: Operation,
    { caller, idempotencyKey, input, upload, recall }: Request,
  ) {
    this.fingerprint = keys.digest(PURPOSE, JSON.stringify([input, upload?.sha256]));
    // Strangers can't be told apart, so what they sent stands in for who they are.
    this.id = keys.digest(PURPOSE, JSON.stringify([caller?.id ?? this.fingerprint, subject, idempotencyKey]));
    // No draft repeats a sign-in, and its answer holds a session.
    this.keptMs = (caller ? KEY_LIFE_DAYS : 1) * DAY_MS;
    this.takesAnyInput = recall === true;
  }

  /** The first answer; or the intent that is still to be finished; or `held` while another request is working on it. */
  async lookUp(db: EntityManager): Promise<Reply | KeptIntent | 'held' | undefined> {
    const [row] = await queryPrepared<KeptKey[]>(
      db,
      `SELECT fingerprint, sealed_reply, sealed_intent, deflated, holder <> $3 AND held_until > now() AS is_held
       FROM idempotency_keys WHERE id = $1 AND expires_at > $2`,
      [this.id, clock.instant(), this.holder],
    );
    const sealed = row?.sealed_reply ?? row?.sealed_intent;
    if (!row || !sealed) return row?.is_held ? 'held' : undefined;
    if (row.fingerprint !== this.fingerprint && !this.takesAnyInput) {
      const detail = 'This request was sent before with other contents. Send the new contents under a new key.';
      return { problem: refused('idempotency-key-reused', detail).toDocument() };
    }
    if (!row.sealed_reply) return openIntent(this.keys, sealed);
    const packed = this.keys.openBytes(PURPOSE, sealed);
    return JSON.parse(row.deflated ? unpack(packed) : packed.toString()) as Reply;
  }

  /** Within a transaction: takes the key for this request. A concurrent repeat waits here for that transaction. */
  async claim(db: EntityManager): Promise<void> {
    const now = clock.milliseconds();
    const claimed = await queryPrepared<unknown[]>(
      db,
      `INSERT INTO idempotency_keys AS kept (id, fingerprint, expires_at, holder, held_until)
       VALUES ($1, $2, $3, $5, now() + interval '${HELD_FOR}')
       ON CONFLICT (id) DO UPDATE
       SET fingerprint = $2, expires_at = $3, holder = $5, held_until = excluded.held_until, sealed_reply = NULL,
         awaits = NULL, sealed_intent = NULL
       WHERE kept.expires_at <= $4
         OR (kept.sealed_reply IS NULL AND kept.awaits IS NULL AND (kept.holder = $5 OR kept.held_until <= now()))
       RETURNING id`,
      [this.id, this.fingerprint, new Date(now + this.keptMs), new Date(now), this.holder],
    );
    if (claimed.length === 0) throw new KeyTaken();
  }

  /** Within the transaction that commits an intent. From then on, whoever finishes the intent answers for the key. */
  async keepIntent(db: EntityManager, kept: KeptIntent): Promise<void> {
    await db.query(
      'UPDATE idempotency_keys SET awaits = $2, sealed_intent = $3, holder = NULL, held_until = NULL WHERE id = $1',
      [this.id, awaitedName(kept.intent.job, kept.intent.memo.id), this.keys.seal(PURPOSE, JSON.stringify(kept))],
    );
  }

  /** Within a transaction: claims the key, makes the reply and keeps it. */
  async replyOnce(
    db: EntityManager,
    makeReply: () => Promise<Reply> | Reply,
    { endsIntent = false } = {},
  ): Promise<Reply> {
    if (endsIntent) {
      await db.query(
        `UPDATE idempotency_keys SET awaits = NULL, sealed_intent = NULL, holder = $2 WHERE id = $1 AND awaits IS NOT NULL`,
        [this.id, this.holder],
      );
    }
    await this.claim(db);
    const reply = await makeReply();
    await this.keep(
      db,
      'UPDATE idempotency_keys SET sealed_reply = $2, deflated = $3, holder = NULL, held_until = NULL WHERE id = $1',
      reply,
    );
    return reply;
  }

  /** Within a transaction that has not claimed the key: keeps the reply. The commit then fails if the key is known. */
  keepFirstReply(db: EntityManager, reply: Reply): Promise<void> {
    return this.keep(
      db,
      'INSERT INTO idempotency_keys (id, sealed_reply, deflated, fingerprint, expires_at) VALUES ($1, $2, $3, $4, $5)',
      reply,
      [this.fingerprint, new Date(clock.milliseconds() + this.keptMs)],
    );
  }

  /** For a request that ends with no answer to keep, so that its repeat need not wait. */
  async letGo(db: EntityManager): Promise<void> {
    await db.query('DELETE FROM idempotency_keys WHERE id = $1 AND holder = $2', [this.id, this.holder]);
  }

  private keep(db: EntityManager, sql: string, reply: Reply, more: unknown[] = []): Promise<void> {
    const json = JSON.stringify(reply);
    // PostgreSQL can't compress what is encrypted.
    const deflated = json.length >= DEFLATED_FROM_BYTES;
    const values = [this.id, this.keys.seal(PURPOSE, deflated ? pack(json) : json), deflated, ...more];
    // Only the note of the commit follows, so the two go together.
    holdWrites(db);
    return writeTogether(db, [{ table: 'idempotency_keys', sql, values }]);
  }
}

function openIntent(keys: Keys, sealed: Buffer): KeptIntent {
  return JSON.parse(keys.open(PURPOSE, sealed)) as KeptIntent;
}

export async function intentsAwaiting(db: EntityManager, keys: Keys, awaited: string): Promise<KeptIntent[]> {
  const rows = await db.query<{ sealed_intent: Buffer }[]>(
    'SELECT sealed_intent FROM idempotency_keys WHERE awaits = $1',
    [awaited],
  );
  return rows.map((row) => openIntent(keys, row.sealed_intent));
}

export async function forgetExpiredKeys(db: EntityManager): Promise<void> {
  await db.query('DELETE FROM idempotency_keys WHERE expires_at <= $1', [clock.instant()]);
}
