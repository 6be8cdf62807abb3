import { type Caller, reaches } from '@fairlead/contracts';
import type { EntityManager } from 'typeorm';
import type { Client, Origin } from '../bus/messages';
import { notFound, refused, unauthenticated } from '../problems/problem';
import { loadByIds, withLines } from '../records/load-by-ids';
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

  /** It stays the same through one piece of work, even over midnight. */
  get today(): string {
    return (this.date ??= clock.today(this.caller.company.timeZone));
  }

  /** The date that the user gave, or today. */
  dateUpToToday(date: string | undefined): string {
    const { today } = this;
    if (date && date > today) {
      throw refused('future-date', `${date} is in the future. Give ${today} or an earlier date.`, 'date');
    }
    return date ?? today;
  }

  /** Reads a record with its lines. One outside the caller's divisions is not found. */
  async get<Entity extends RecordEntity>(entity: EntityClass<Entity>, id: string): Promise<Entity> {
    const [record] = await withLines(this.db, await loadByIds(this.db, entity, [id]));
    return this.inReach(record);
  }

  protected inReach<Entity extends RecordEntity>(record: Entity | undefined): Entity {
    const { caller } = this.origin;
    if (!record || (caller && !reaches(caller, record.describe()))) throw notFound();
    return record;
  }
}
