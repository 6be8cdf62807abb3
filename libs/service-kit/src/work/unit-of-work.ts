import { randomUUID } from 'node:crypto';
import {
  type ActionOf,
  type Audience,
  audienceOf,
  type AuditFlag,
  type FieldChange,
  type Notice,
  type Person,
  type RecordEvent,
  type RecordFacts,
  type RecordTypeName,
} from '@fairlead/contracts';
import { conflict, malformed } from '@fairlead/rules';
import type { ObjectLiteral } from 'typeorm';
import type { ChangeAudience, UploadedFile } from '../bus/messages';
import { asFieldChange, type EnteredValues } from '../custom-fields/entered-values';
import { customValueWrites, removeCustomValues } from '../custom-fields/stored-values';
import { heldWritesOf } from '../database/held-writes';
import { queryPrepared } from '../database/prepared';
import { select, type Where } from '../database/select';
import { writeTogether } from '../database/writes';
import { lateness } from '../events/lateness';
import { eventWrites } from '../events/outbox';
import { type QueuedJob, queueJobs } from '../jobs/job';
import { ChangedMeanwhile } from '../problems/failures';
import { loadWithLines, withLines } from '../records/lines';
import { loadByIds } from '../records/load-by-ids';
import type { NumberSource } from '../records/numbering';
import { ANONYMOUS, personOf } from '../records/people';
import { type ActionOn, type EntityClass, hasLines, type RecordEntity } from '../records/record.entity';
import { changesBetween, publicPartOf, type Snapshot, snapshotOf } from '../records/snapshots';
import { assertVersion } from '../records/versions';
import { changedLines, deleteDroppedLines, deleteRows, type Edit, rowWrites } from '../records/write-rows';
import { clock } from '../runtime/clock';
import { Context } from './context';

type Action = RecordEvent['action'];

/** One transaction. Records are locked, changed and saved through it, and each save writes its event. */
export class UnitOfWork extends Context {
  /** An import numbers its documents in its own way. */
  numberSource?: NumberSource;
  /** The kit sets these for a command or an import that was sent any. */
  customValues?: EnteredValues;
  /** An import notes what it saves, so that it can be undone. */
  onSaved?: (edits: readonly (Edit & { changes: FieldChange[] })[]) => void;
  /** The types of record that it has changed, or whose changes it has followed. */
  readonly recordTypes = new Set<RecordTypeName>();
  private readonly unlocked = new WeakSet<RecordEntity>();
  private readonly stored = new WeakMap<RecordEntity, Snapshot>();
  private isAnonymous = false;
  private concerned = new Map<string, ChangeAudience>();

  /** Whom its events name. It is null when the system acts by itself. */
  get actor(): Person | null {
    const { caller } = this.origin;
    return this.isAnonymous ? ANONYMOUS : ((caller && personOf(caller)) ?? null);
  }

  /** Those whose open pages this work has made stale. */
  get audiences(): ChangeAudience[] {
    return [...this.concerned.values()];
  }

  /** The file that came as the request's body. */
  get upload(): UploadedFile {
    if (!this.origin.upload) throw malformed('no-file', 'Send the file as the body of the request.');
    return this.origin.upload;
  }

  /** From here on, nothing in an event leads to the caller: not their name, their request or their device's delay. */
  nameNobody(): void {
    this.isAnonymous = true;
  }

  /** Locks a record until commit. With a version, it refuses if the record has changed since. */
  async lock<Entity extends RecordEntity>(
    entity: EntityClass<Entity>,
    { id, version }: { id: string; version?: number },
  ): Promise<Entity> {
    const [found] = await this.lockByIds(entity, [id]);
    const record = this.inReach(found);
    assertVersion(record, version);
    return record;
  }

  /** Locks those of the records that exist, whatever their division. */
  async lockByIds<Entity extends RecordEntity>(entity: EntityClass<Entity>, ids: readonly string[]): Promise<Entity[]> {
    return this.track(await loadWithLines(this.db, entity, ids, 'pessimistic_write'));
  }

  /** Locks all that match, whatever their division. Locks are taken in the order of the ids, which avoids deadlocks. */
  async lockAll<Entity extends RecordEntity>(
    entity: EntityClass<Entity>,
    where: Where<NoInfer<Entity>>,
    parameters?: ObjectLiteral,
  ): Promise<Entity[]> {
    const query = select(this.db, entity, where, parameters).orderBy('record.id').setLock('pessimistic_write');
    return this.track(await withLines(this.db, await query.getMany()));
  }

  /**
   * For long work, such as an import. Only those of the records that it goes on to change are locked, as they are saved,
   * and colleagues can still post documents that name them.
   */
  async readToChange<Entity extends RecordEntity>(
    entity: EntityClass<Entity>,
    where: Where<NoInfer<Entity>>,
    parameters?: ObjectLiteral,
  ): Promise<Entity[]> {
    const found = await select(this.db, entity, where, parameters).orderBy('record.id').getMany();
    const records = this.track(await withLines(this.db, found));
    for (const record of records) this.unlocked.add(record);
    return records;
  }

  /** The job exists only if this work commits. */
  queue(...queued: QueuedJob[]): Promise<void> {
    return queueJobs(this.db, queued);
  }

  /** Serialises work on something that has no row to lock. */
  async lockName(name: string): Promise<void> {
    await queryPrepared(this.db, `SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || $1, 0))`, [name]);
  }

  /**
   * Serialises one kind of work on each of these records. PostgreSQL has room for a few thousand such locks, and an
   * import may name 100,000 records, so those whose ids end alike share one.
   */
  async lockEach(kindOfWork: string, ids: readonly string[]): Promise<void> {
    const endings = new Set(ids.map((id) => id.slice(-2).toLowerCase()));
    for (const ending of [...endings].sort()) await this.lockName(`${kindOfWork} ${ending}`);
  }

  /** Without an action, it is `created` or `changed`. A record with no change is left as it is. */
  async save<Entity extends RecordEntity>(
    record: Entity,
    action?: ActionOn<Entity>,
    flag?: AuditFlag,
  ): Promise<Entity> {
    await this.saveAll([record], action, flag);
    return record;
  }

  async saveAll<Entity extends RecordEntity>(
    records: readonly Entity[],
    action?: ActionOn<Entity>,
    flag?: AuditFlag,
  ): Promise<void> {
    const custom = await this.customValues?.changesTo(this.db, records);
    const edits = records
      .map((record) => this.editOf(record, custom?.get(record)?.map(asFieldChange)))
      .filter(({ changes }) => changes.length > 0);
    await this.assertNotMadeBefore(records.find(({ id, version }) => version === 0 && id === this.stepRecordId));
    await this.lockAsRead(edits.flatMap(({ record }) => (this.unlocked.delete(record) ? record : [])));

    const events = edits.map(({ record, before, after, changes }) => {
      const event = this.advance(record, after, action ?? (record.version === 0 ? 'created' : 'changed'), changes);
      return { ...event, flag, notices: record.notices?.(before, event.action) };
    });
    const { db } = this;
    const [rows, lines] = [edits.map(({ record }) => record), edits.flatMap(changedLines)];
    await deleteDroppedLines(db, edits);
    const ownWrites = [...rowWrites(db, rows), ...rowWrites(db, lines)];
    await writeTogether(db, [...ownWrites, ...customValueWrites(custom), ...eventWrites(events)]);
    await queueJobs(
      db,
      edits.flatMap(({ record, before }) => record.jobs?.(before) ?? []),
    );
    for (const { record, after } of edits) this.stored.set(record, after);
    this.onSaved?.(edits);
  }

  /** The records are all of one kind. */
  async remove(first: RecordEntity, ...others: RecordEntity[]): Promise<void> {
    const records = [first, ...others];
    const events = records.map((record) =>
      this.advance(record, snapshotOf(record), 'removed', changesBetween(record, this.storedState(record), {})),
    );
    await deleteRows(
      this.db,
      first.constructor,
      records.map(({ id }) => id),
    );
    await writeTogether(this.db, [...removeCustomValues(this.callerIfAny, events), ...eventWrites(events)]);
  }

  /** Writes an event for what changes no record, such as a download. `actor` is for one who is not the caller. */
  async note<Type extends RecordTypeName>(
    about: RecordFacts<Type> & { id: string },
    action: ActionOf<Type>,
    facts: FieldChange[] = [],
    { actor, notices }: { actor?: Person; notices?: Notice[] } = {},
  ): Promise<void> {
    const event = this.eventOf({ ...about, version: 0 }, action, facts);
    await writeTogether(this.db, eventWrites([{ ...event, actor: actor ?? event.actor, notices }]));
  }

  /** Runs a job whose writes are undone if it fails, or if `keep` is false, while the transaction goes on. */
  async attempt<Result>(job: () => Promise<Result>, { keep = true } = {}): Promise<Result> {
    const concernedBefore = new Map(this.concerned);
    let kept = false;
    await this.db.query('SAVEPOINT attempt');
    try {
      const result = await job();
      await heldWritesOf(this.db.queryRunner)?.send();
      kept = keep;
      return result;
    } finally {
      if (!kept) this.concerned = concernedBefore;
      await this.db.query(`${kept ? '' : 'ROLLBACK TO attempt;'} RELEASE attempt`);
    }
  }

  /** Saving a record does this by itself. It is for a change that is no record's, such as a copied name. */
  concerns({ permission, divisionIds, vesselAssetIds, type }: Audience & { type?: RecordTypeName }): void {
    if (type) this.recordTypes.add(type);
    const audience = { permission, divisionIds, vesselAssetIds };
    this.concerned.set(JSON.stringify(audience), audience);
  }

  /** For a change that only one user sees, such as a notification. */
  concernsUser(userId: string): void {
    this.concerned.set(userId, { userId });
  }

  /** Remembers the records as they are stored, so that a save can find what has changed. */
  private track<Entity extends RecordEntity>(records: Entity[]): Entity[] {
    for (const record of records) this.stored.set(record, snapshotOf(record));
    return records;
  }

  /** A step's key is forgotten in time, but the id of what it made stays taken. */
  private async assertNotMadeBefore(record: RecordEntity | undefined): Promise<void> {
    if (!record) return;
    await this.lockName(record.id);
    const [made] = await loadByIds(this.db, record.constructor as EntityClass<RecordEntity>, [record.id]);
    if (made) throw conflict('done-already', `This step was carried out before, as ${made.describe().label}.`);
  }

  private async lockAsRead(records: RecordEntity[]): Promise<void> {
    const [first] = records;
    if (!first) return;
    const { tableName } = this.db.dataSource.getMetadata(first.constructor);
    const rows = await this.db.query<{ id: string; version: number }[]>(
      `SELECT id, version FROM ${tableName} WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE`,
      [records.map(({ id }) => id)],
    );
    const versions = new Map(rows.map(({ id, version }) => [id, version]));
    const overtaken = records.find(({ id, version }) => versions.get(id) !== version);
    if (overtaken) throw new ChangedMeanwhile(overtaken.describe().label);
  }

  private editOf(record: RecordEntity, custom: FieldChange[] = []): Edit & { changes: FieldChange[] } {
    if (hasLines(record)) {
      record.lines.forEach((line, position) => Object.assign(line, { documentId: record.id, position }));
    }
    const [before, after] = [record.version === 0 ? {} : this.storedState(record), snapshotOf(record)];
    return { record, before, after, changes: [...changesBetween(record, before, after), ...custom] };
  }

  private storedState(record: RecordEntity): Snapshot {
    const snapshot = this.stored.get(record);
    if (!snapshot) throw new Error(`${record.describe().label} was not locked before it was changed.`);
    return snapshot;
  }

  /** Moves a record and its snapshot to the next version, and returns the event that says so. */
  private advance(record: RecordEntity, snapshot: Snapshot, action: Action, changes: FieldChange[]): RecordEvent {
    const at = clock.instant();
    const begunAt = this.origin.caller?.step ? this.now : at;
    const stamps = {
      version: record.version + 1,
      createdAt: record.version ? record.createdAt : begunAt,
      updatedAt: at,
    };
    Object.assign(record, stamps);
    Object.assign(snapshot, stamps);

    const described = { ...record.describe(), id: record.id, version: record.version };
    return { ...this.eventOf(described, action, changes), at, state: publicPartOf(record, snapshot) };
  }

  private eventOf(
    facts: RecordFacts & { id: string; version: number },
    action: Action,
    changes: FieldChange[],
  ): RecordEvent {
    const record = { ...facts, ...audienceOf(facts) };
    this.concerns(record);
    const { caller, requestId } = this.isAnonymous ? { caller: undefined, requestId: randomUUID() } : this.origin;
    return {
      id: randomUUID(),
      schemaVersion: 2,
      action,
      at: clock.instant(),
      actor: this.actor,
      requestId,
      record,
      changes: [...changes, ...lateness(caller)],
      state: {},
    };
  }
}
