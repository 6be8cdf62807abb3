import { type Caller, reaches } from '@fairlead/contracts';
import { dateAt, notFound, refused, unauthenticated } from '@fairlead/rules';
import type { EntityManager } from 'typeorm';
import type { Client, Origin } from '../bus/messages';
import { loadWithLines } from '../records/lines';
import type { EntityClass, RecordEntity } from '../records/record.entity';
import { clock } from '../runtime/clock';
import type { Keys } from '../runtime/keys';
import type { RuntimeSettings } from '../runtime/settings';

/** What every handler is given, in or out of a transaction: who is asking, and the service's own data. */
export abstract class Context {
  readonly keys: Keys;
  readonly settings: RuntimeSettings;
  private date: string | undefined;

  constructor(
    readonly db: EntityManager,
    protected readonly origin: Origin,
    { keys, settings }: { keys: Keys; settings: RuntimeSettings },
  ) {
    this.keys = keys;
    this.settings = settings;
  }

  get caller(): Caller {
    if (!this.origin.caller) throw unauthenticated('session-missing', 'Sign in first.');
    return this.origin.caller;
  }

  /** There is none in a listener or a scheduled job. */
  get callerIfAny(): Caller | undefined {
    return this.origin.caller;
  }

  get client(): Client {
    return this.origin.client ?? { address: '', userAgent: '' };
  }

  /** When the caller did this. For a step from a device, that may be weeks ago. */
  get now(): string {
    return this.origin.caller?.step?.doneAt ?? clock.instant();
  }

  /** The day of `now`. It stays the same through one piece of work, even over midnight. */
  get today(): string {
    return (this.date ??= dateAt(this.now, this.caller.company.timeZone));
  }

  /** The last day that is not in the future. It is later than `today` for a step that has waited. */
  get latestDay(): string {
    return this.caller.step ? clock.today(this.caller.company.timeZone) : this.today;
  }

  /** The id by which a device already knows the record that its step makes. */
  get stepRecordId(): string | undefined {
    return this.origin.caller?.step?.recordId;
  }

  /** The date that the user gave, or today. */
  dateUpToToday(date: string | undefined): string {
    const latest = this.latestDay;
    if (date && date > latest) {
      throw refused('future-date', `${date} is in the future. Give ${latest} or an earlier date.`, 'date');
    }
    return date ?? this.today;
  }

  /** Reads a record with its lines. One outside the caller's divisions is not found. */
  async get<Entity extends RecordEntity>(entity: EntityClass<Entity>, id: string): Promise<Entity> {
    const [record] = await loadWithLines(this.db, entity, [id]);
    return this.inReach(record);
  }

  protected inReach<Entity extends RecordEntity>(record: Entity | undefined): Entity {
    const { caller } = this.origin;
    if (!record || (caller && !reaches(caller, record.describe()))) throw notFound();
    return record;
  }
}
