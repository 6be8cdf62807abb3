import { setTimeout as delay } from 'node:timers/promises';
import type { RecordEvent, RecordTypeName, ServiceName } from '@fairlead/contracts';
import { tooLarge } from '@fairlead/rules';
import type { DataSource } from 'typeorm';
import { v7 as newId } from 'uuid';
import type { Bus } from '../bus/bus';
import { pack, unpack } from '../database/packing';
import { queryPrepared } from '../database/prepared';
import type { Write } from '../database/write';
import { BackgroundLoop } from '../runtime/background-loop';
import { type KeptEvent, upToDate } from './earlier-events';

/** A commit wakes the relay. This is for the events of a replica that ended before it had numbered them. */
const LOOK_EVERY_MS = 15_000;
const BATCH_EVENTS = 500;
/** A batch travels in one NATS message, which holds 1 MB. */
const BATCH_BYTES = 950_000;
/** Packing a shorter event would cost an import of masters more time than the space is worth. */
const PACKED_FROM_BYTES = 1300;
/** The relay rests longer after a round of more commits, so that under load listeners get fewer and larger batches. */
const REST_MS = { least: 150, forEachCommit: 50, most: 600 };

export interface EventsWanted {
  after: number;
  recordTypes?: readonly string[];
  /** Includes all that has committed, without waiting for the relay. */
  upToNow?: boolean;
}

export interface NewEvents {
  /** Left out when they may be of any type. */
  recordTypes?: RecordTypeName[];
}

export interface EventBatch {
  events: RecordEvent[];
  /** The position that the batch reaches, counting the events that were not asked for. */
  through: number;
  more: boolean;
}

export function eventsSubject(source: ServiceName): string {
  return `${source}.outbox.read`;
}

export function newEventsSubject(source: ServiceName): string {
  return `${source}.outbox.grown`;
}

export function eventWrites(events: readonly RecordEvent[]): Write[] {
  if (events.length === 0) return [];

  const texts = events.map((event) => JSON.stringify(event));
  const sizes = texts.map((text) => Buffer.byteLength(text));
  if (sizes.some((size) => size > BATCH_BYTES)) {
    throw tooLarge('too-large', 'This document is too large to keep. Split its lines over two documents.');
  }
  const packed = texts.map((text) =>
    text.length < PACKED_FROM_BYTES ? undefined : { id: newId(), bytes: pack(text) },
  );
  const long = packed.filter((each) => each !== undefined);
  return [
    {
      table: 'outbox',
      appends: true,
      sql: `INSERT INTO outbox (record_type, record_id, size, event, packed_id)
        SELECT * FROM unnest($1::text[], $2::uuid[], $3::integer[], $4::json[], $5::uuid[])`,
      values: [
        events.map(({ record }) => record.type),
        events.map(({ record }) => record.id),
        sizes,
        texts.map((text, at) => (packed[at] ? null : text)),
        packed.map((each) => each?.id),
      ],
    },
    {
      table: 'packed_events',
      appends: true,
      sql: 'INSERT INTO packed_events SELECT * FROM unnest($1::uuid[], $2::bytea[])',
      values: [long.map(({ id }) => id), long.map(({ bytes }) => bytes)],
    },
  ];
}

export type StoredEvent = { event: KeptEvent; packed: null } | { event: null; packed: Buffer };

export function eventOf({ event, packed }: StoredEvent): RecordEvent {
  return upToDate(event ?? (JSON.parse(unpack(packed)) as KeptEvent));
}

/** A service's events, kept for good. Listeners read them from their own position. */
export class Outbox {
  readonly relay: BackgroundLoop;
  /** After a start or a failure, events may have been numbered that no listener was told of. */
  private mayBeUnheard = true;
  private commitsSinceRound = 0;

  constructor(
    private readonly source: ServiceName,
    private readonly database: DataSource,
    private readonly bus: Bus,
  ) {
    this.relay = new BackgroundLoop(`The ${source} relay`, LOOK_EVERY_MS, () => this.relayNewEvents());
    bus.onReconnect(() => {
      this.mayBeUnheard = true;
      this.relay.wake();
    });
  }

  noteCommit(): void {
    this.commitsSinceRound += 1;
    this.relay.wake();
  }

  async read({ after, recordTypes, upToNow }: EventsWanted): Promise<EventBatch> {
    if (upToNow) await this.numberNewEvents();
    const [{ last }] = await queryPrepared<[{ last: string | null }]>(
      this.database.manager,
      'SELECT max(position) AS last FROM outbox',
    );
    const end = Number(last ?? 0);
    if (end <= after) return { events: [], through: after, more: false };

    const rows = await this.database.query<(StoredEvent & { position: string; found: string })[]>(
      `SELECT position, event, found, (SELECT packed FROM packed_events WHERE id = packed_id)
       FROM (
         SELECT *, sum(size) OVER (ORDER BY position) AS bytes, count(*) OVER () AS found
         FROM (
           SELECT * FROM outbox
           WHERE position > $1 AND position <= $2 AND ($3::text[] IS NULL OR record_type = ANY($3))
           ORDER BY position LIMIT ${BATCH_EVENTS}
         ) AS wanted
       ) AS measured
       WHERE bytes <= ${BATCH_BYTES} ORDER BY position`,
      [after, end, recordTypes ?? null],
    );
    // Events that were not asked for are passed over in one step, so a large import holds up no other listener.
    const more = rows.length === BATCH_EVENTS || rows.length < Number(rows[0]?.found ?? 0);
    return { events: rows.map(eventOf), through: more ? Number(rows.at(-1)?.position) : end, more };
  }

  private async relayNewEvents(): Promise<boolean> {
    const { mayBeUnheard } = this;
    this.mayBeUnheard = true;
    const recordTypes = await this.numberNewEvents();
    if (mayBeUnheard) this.announce({});
    this.mayBeUnheard = false;

    const restMs = Math.min(Math.max(this.commitsSinceRound * REST_MS.forEachCommit, REST_MS.least), REST_MS.most);
    this.commitsSinceRound = 0;
    if (recordTypes.length > 0) await delay(restMs);
    return false;
  }

  private async numberNewEvents(): Promise<RecordTypeName[]> {
    const [{ recordTypes }] = await queryPrepared<[Required<NewEvents>]>(
      this.database.manager,
      'SELECT number_new_events() AS "recordTypes"',
    );
    if (recordTypes.length > 0) this.announce({ recordTypes });
    return recordTypes;
  }

  private announce(news: NewEvents): void {
    this.bus.announce(newEventsSubject(this.source), news);
  }
}
