import type { RecordTypeName, ServiceName } from '@fairlead/contracts';
import { LRUCache } from 'lru-cache';
import type { Bus } from '../bus/bus';
import { type Changes, CHANGES_SUBJECT } from '../bus/messages';
import { type NewEvents, newEventsSubject } from '../events/outbox';

const MOST_ANSWERS = 5000;
/** This is for a change whose every announcement was lost. */
const KEPT_MS = 60_000;

/** Declares a kind of answer from another service that is the same for every caller, and seldom changes. */
export interface Memory<Answer extends object> {
  source: ServiceName;
  /** All that the answers follow from. */
  recordTypes: readonly RecordTypeName[];
  /** Never set. It carries the type. */
  answer?: Answer;
}

export type Answers<Answer extends object> = LRUCache<string, Answer>;

/**
 * The answers of one memory, until any record that they follow from changes. A change is announced before its own
 * request is answered, so whoever acts on that answer finds them forgotten.
 */
export class RememberedAnswers<Answer extends object> {
  private answers: Answers<Answer> | undefined;

  constructor(bus: Bus, { source, recordTypes: followed }: Memory<Answer>) {
    const isFollowed = (type: RecordTypeName): boolean => followed.includes(type);
    bus.onReconnect(() => this.forget());
    bus.onAnnouncement<Changes>(CHANGES_SUBJECT, ({ recordTypes }) => {
      if (recordTypes?.some(isFollowed)) this.forget();
    });
    // A replica may end between its commit and its announcement. The relay still tells of the events.
    bus.onAnnouncement<NewEvents>(newEventsSubject(source), ({ recordTypes }) => {
      if (recordTypes?.some(isFollowed) ?? true) this.forget();
    });
  }

  /** Take it before asking, and put the answer in it. If a change comes meanwhile, both are thrown away. */
  get current(): Answers<Answer> {
    return (this.answers ??= new LRUCache({ maxSize: MOST_ANSWERS, sizeCalculation: () => 1, ttl: KEPT_MS }));
  }

  private forget(): void {
    this.answers = undefined;
  }
}
