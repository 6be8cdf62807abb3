import { createHmac } from 'node:crypto';
import type { Verification } from '@fairlead/contracts';
import { type Keys, select, type UnitOfWork } from '@fairlead/service-kit';
import { Any, type EntityManager, In } from 'typeorm';
import { AuditEntryEntity, type NewEntry } from './audit-entry.entity';
import { toStored } from './stored-changes';

const KEY_PURPOSE = 'audit-chain';
const ENTRIES_AT_ONCE = 1000;

type Fault = NonNullable<Verification['firstFault']>;

/**
 * The end of the chain. An entry's hash covers the link before it, and the link after it is a keyed digest of that
 * hash. Only the newest link is stored, so cutting entries off the end leaves a head that can't be made to fit.
 */
class Head {
  private readonly key: Buffer;

  constructor(
    keys: Keys,
    public length = 0,
    public link = '',
  ) {
    this.key = keys.for(KEY_PURPOSE);
  }

  static async stored(db: EntityManager, keys: Keys, lock: '' | 'FOR UPDATE' = ''): Promise<Head> {
    const [row] = await db.query<{ length: string; link: string }[]>(`SELECT * FROM audit_head ${lock}`);
    return new Head(keys, Number(row?.length ?? 0), row?.link);
  }

  /** The chain as it stood after an entry. */
  static after(keys: Keys, { id, hash }: AuditEntryEntity): Head {
    const head = new Head(keys, Number(id) - 1);
    head.pass(hash);
    return head;
  }

  /** Moves past a new entry, and returns its hash. */
  advance(entry: NewEntry): string {
    const hash = this.hashOf(entry);
    this.pass(hash);
    return hash;
  }

  pass(hash: string): void {
    this.length += 1;
    this.link = this.digest(hash);
  }

  /** Whether this is the entry that was written next. */
  isFollowedBy(entry: AuditEntryEntity): boolean {
    const { id, hash, redactionSeal } = entry;
    const isWhole = redactionSeal === null ? this.hashOf(entry) === hash : this.sealOf(entry) === redactionSeal;
    return isWhole && Number(id) === this.length + 1;
  }

  /** Ties what is left of the next entry to the hash that it had when it was whole. */
  sealOf(redacted: NewEntry & { hash: string }): string {
    return this.digest(['redacted', redacted.hash, this.hashOf(redacted)]);
  }

  /** What is hashed is part of the storage format. */
  private hashOf(entry: NewEntry): string {
    const { eventId, at, actorId, actorName, area, action, flag, recordId, recordType, recordLabel } = entry;
    return this.digest([
      [this.link, this.length + 1, eventId, entry.requestId, at, actorId, actorName, area, action, flag],
      [recordId, recordType, recordLabel, entry.changes],
    ]);
  }

  private digest(content: unknown): string {
    return createHmac('sha256', this.key).update(JSON.stringify(content)).digest('base64url');
  }
}

/** Appends the entries that the chain lacks, and returns their events' ids. */
export async function appendToChain(
  { db, keys }: Pick<UnitOfWork, 'db' | 'keys'>,
  entries: readonly NewEntry[],
): Promise<Set<string>> {
  const head = await Head.stored(db, keys, 'FOR UPDATE');
  const kept = await select(db, AuditEntryEntity, { eventId: Any(entries.map(({ eventId }) => eventId)) })
    .select('record.eventId', 'id')
    .getRawMany<{ id: string }>();
  const keptIds = new Set(kept.map(({ id }) => id));
  const fresh = entries.filter(({ eventId }) => !keptIds.has(eventId));

  const { columns } = db.dataSource.getMetadata(AuditEntryEntity);
  const rows = fresh.map((entry) => {
    const hash = head.advance(entry);
    const fields: Record<string, unknown> = { ...entry, ...toStored(entry.changes), hash, id: head.length };
    return Object.fromEntries(columns.map(({ databaseName, propertyName }) => [databaseName, fields[propertyName]]));
  });
  await db.query('INSERT INTO audit_entries SELECT * FROM json_populate_recordset(NULL::audit_entries, $1)', [
    JSON.stringify(rows),
  ]);
  await db.query('UPDATE audit_head SET length = $1, link = $2', [head.length, head.link]);
  return new Set(fresh.map(({ eventId }) => eventId));
}

/**
 * Takes a secret out of each entry. No hash changes, so one that an auditor has noted still holds. An entry that had
 * been tampered with gets no seal, and so is still found.
 */
export async function redactEntries(
  { db, keys }: Pick<UnitOfWork, 'db' | 'keys'>,
  ids: readonly string[],
  whatStays: (entry: NewEntry) => Pick<NewEntry, 'recordLabel' | 'changes'>,
): Promise<void> {
  await Head.stored(db, keys, 'FOR UPDATE');
  await db.query('ALTER TABLE audit_entries DISABLE TRIGGER append_only');
  for (const entry of await select(db, AuditEntryEntity, { id: In(ids) }).getMany()) {
    const previous = await select(db, AuditEntryEntity, { id: String(Number(entry.id) - 1) }).getOne();
    const head = previous ? Head.after(keys, previous) : new Head(keys);
    const { recordLabel, changes } = whatStays(entry);
    const seal = head.isFollowedBy(entry) ? head.sealOf({ ...entry, recordLabel, changes }) : null;
    await db.query(
      'UPDATE audit_entries SET record_label = $2, changes = $3, packed_changes = NULL, redaction_seal = $4 WHERE id = $1',
      [entry.id, recordLabel, JSON.stringify(changes), seal],
    );
  }
  await db.query('ALTER TABLE audit_entries ENABLE TRIGGER append_only');
}

function removed(entry: number): Fault {
  return { entry, fault: 'removed', message: `Entry ${entry} was removed.` };
}

function changed(entry: number): Fault {
  const orElse = entry === 1 ? ', or the key is not the one that the trail was written with' : '';
  return { entry, fault: 'changed', message: `Entry ${entry} was changed${orElse}.` };
}

async function* allEntries(db: EntityManager): AsyncIterable<AuditEntryEntity> {
  for (let after: string | undefined; ;) {
    const query = db.createQueryBuilder(AuditEntryEntity, 'entry').orderBy('entry.id').limit(ENTRIES_AT_ONCE);
    const entries: AuditEntryEntity[] = await (after ? query.where('entry.id > :after', { after }) : query).getMany();
    yield* entries;
    if (entries.length < ENTRIES_AT_ONCE) return;
    after = entries.at(-1)?.id;
  }
}

/** Works the chain out afresh, in one snapshot, so that entries may be appended meanwhile. */
export function verifyChain(manager: EntityManager, keys: Keys): Promise<Verification> {
  return manager.transaction('REPEATABLE READ', async (db) => {
    const [stored, head] = [await Head.stored(db, keys), new Head(keys)];
    let sound = { checked: 0, lastHash: null as string | null };
    const verdict = (firstFault: Fault | null): Verification => ({ ...sound, intact: !firstFault, firstFault });

    for await (const entry of allEntries(db)) {
      if (Number(entry.id) > head.length + 1) return verdict(removed(head.length + 1));
      if (!head.isFollowedBy(entry)) return verdict(changed(head.length + 1));
      head.pass(entry.hash);
      sound = { checked: head.length, lastHash: entry.hash };
    }
    return verdict(stored.length === head.length && stored.link === head.link ? null : removed(head.length + 1));
  });
}
