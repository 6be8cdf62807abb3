import { randomUUID } from 'node:crypto';
import type { Feed, RecordEvent, Tag } from '@fairlead/contracts';
import { queryPrepared } from '../database/prepared';
import { isOutage, messageOf } from '../problems/failures';
import { BackgroundLoop } from '../runtime/background-loop';
import { clock } from '../runtime/clock';
import { log } from '../runtime/log';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { transact } from '../work/transact';
import type { UnitOfWork } from '../work/unit-of-work';
import { type EventBatch, eventsSubject, type EventsWanted, type NewEvents, newEventsSubject } from './outbox';

const ATTEMPTS_BEFORE_PARKING = 3;
/** New events are announced. This is for an announcement that was lost. */
const LOOK_EVERY_MS = 60_000;

export interface Listening<Followed extends Feed = Feed> {
  /** Its position is stored under this name. A new name replays the feed from the start. */
  name: string;
  feed: Followed;
  touches: readonly Tag[];
}

type Apply = (events: RecordEvent<unknown>[], work: UnitOfWork) => Promise<unknown>;

/** Follows another service's outbox. Its position moves in the transaction that applies the events. */
export class Listener {
  readonly loop: BackgroundLoop;
  private caughtUpAt = performance.now();

  constructor(
    private readonly runtime: ServiceRuntime,
    private readonly listening: Listening,
    private readonly handler: Apply,
  ) {
    this.loop = new BackgroundLoop(`The listener ${listening.name}`, LOOK_EVERY_MS, () => this.takeBatch());
    const { source, recordTypes: followed } = listening.feed;
    runtime.bus.onReconnect(() => this.loop.wake());
    runtime.bus.onAnnouncement<NewEvents>(newEventsSubject(source), ({ recordTypes }) => {
      if (!followed || !recordTypes || recordTypes.some((type) => followed.includes(type))) this.loop.wake();
    });
  }

  get lagMs(): number {
    return performance.now() - this.caughtUpAt;
  }

  async apply(events: RecordEvent[], work: UnitOfWork): Promise<void> {
    const { recordTypes, state } = this.listening.feed;
    // A note changes no record and has no state, so it is only for one who follows everything.
    const wanted = recordTypes ? events.filter(({ record }) => record.version > 0) : events;
    if (wanted.length === 0) return;
    const checked = wanted.map((event) => ({ ...event, state: state.parse(event.state) }));
    await this.handler(checked, work);
    events.forEach(({ record }) => work.concerns(record));
  }

  /** Takes all that the source has now. One that is away is passed over. */
  async catchUp(): Promise<void> {
    try {
      while (await this.takeBatch({ upToNow: true }));
    } catch (error) {
      if (!isOutage(error)) throw error;
    }
  }

  private async takeBatch({ upToNow = false } = {}): Promise<boolean> {
    const { name, feed } = this.listening;
    const after = await this.position();
    const input: EventsWanted = { after, recordTypes: feed.recordTypes, upToNow };
    const batch = await this.runtime.bus.request<EventBatch>(eventsSubject(feed.source), { requestId: name, input });
    // Whoever took it meanwhile may have had a shorter batch.
    if (batch.through !== after && !(await this.applyBatch(batch, after))) return true;
    if (!batch.more) this.caughtUpAt = performance.now();
    return batch.more;
  }

  private applyBatch(batch: EventBatch, after: number): Promise<boolean> {
    const { name, touches } = this.listening;
    const requestId = batch.events[0]?.requestId ?? randomUUID();
    return transact(this.runtime, { requestId }, touches, async (work) => {
      // No row comes back when another replica has taken this batch meanwhile.
      const moved = await queryPrepared<unknown[]>(
        work.db,
        `INSERT INTO listener_positions AS kept VALUES ($1, $3)
         ON CONFLICT (listener) DO UPDATE SET position = $3 WHERE kept.position = $2 RETURNING position`,
        [name, after, batch.through],
      );
      if (moved.length === 0) return false;
      if (batch.events.length > 0 && (await this.failureOf(batch.events, work))) {
        for (const event of batch.events) await this.applyOrPark(event, work);
      }
      return true;
    });
  }

  private async position(): Promise<number> {
    const [row] = await queryPrepared<{ position: string }[]>(
      this.runtime.database.manager,
      'SELECT position FROM listener_positions WHERE listener = $1',
      [this.listening.name],
    );
    return Number(row?.position ?? 0);
  }

  /** Applies the events, or undoes the attempt and says why it failed. An outage is thrown, so it parks nothing. */
  private async failureOf(events: RecordEvent[], work: UnitOfWork): Promise<string | undefined> {
    try {
      await work.attempt(() => this.apply(events, work));
      return undefined;
    } catch (error) {
      if (isOutage(error)) throw error;
      return messageOf(error);
    }
  }

  private async applyOrPark(event: RecordEvent, work: UnitOfWork): Promise<void> {
    let failure: string | undefined;
    for (let attempt = 0; attempt < ATTEMPTS_BEFORE_PARKING; attempt++) {
      failure = await this.failureOf([event], work);
      if (failure === undefined) return;
    }

    const { name } = this.listening;
    log.error({ listener: name, eventId: event.id, requestId: event.requestId, failure }, 'An event was parked');
    await work.db.query('INSERT INTO parked_events (listener, event, error, parked_at) VALUES ($1, $2, $3, $4)', [
      name,
      JSON.stringify(event),
      failure,
      clock.instant(),
    ]);
  }
}
