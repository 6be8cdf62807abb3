import { setImmediate as nextTurn } from 'node:timers/promises';
import { BackgroundLoop, ServiceRuntime } from '@fairlead/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ReadingsProcessor } from '../processing/readings-processor';
import { readingsKeptFrom } from '../readings/retention.entity';
import { FairQueue } from './fair-queue';
import { ingestMetrics } from './ingest-metrics';
import { type Message, MessageBatcher } from './message-batcher';

const GROUP_MESSAGES = 1000;
const GROUP_BYTES = 256 * 1024;
const RETRY_MS = 500;

interface Waiting {
  message: Message;
  bytes: number;
  onStored: () => void;
}

/**
 * Commits messages in groups: those that come during one commit share the next. A commit costs as much as many
 * messages, so a second one in flight would halve the groups and add to the work.
 */
@Injectable()
export class IngestQueue {
  private readonly queue = new FairQueue<Waiting>();
  private readonly loop = new BackgroundLoop('Storing readings', RETRY_MS, () => this.commitGroup());
  /** Stays as it was read through an outage, so that a commit whose answer was lost is repeated exactly. */
  private group: { messages: Waiting[]; batcher?: MessageBatcher } | undefined;
  private isBusy = false;
  private readonly retention = new LRUCache<'kept-from', number>({
    max: 1,
    ttl: 2000,
    fetchMethod: (): Promise<number> => readingsKeptFrom(this.runtime.database.manager),
  });

  constructor(
    @Inject(ServiceRuntime) private readonly runtime: ServiceRuntime,
    @Inject(ReadingsProcessor) private readonly processor: ReadingsProcessor,
  ) {}

  start(): void {
    this.loop.start();
  }

  stop(): Promise<void> {
    return this.loop.stop();
  }

  /** Calls back once PostgreSQL has committed the message, and for one sender in the order of arrival. */
  accept(message: Message, onStored: () => void): void {
    const { from } = message;
    this.queue.add(typeof from === 'string' ? from : from.id, { message, bytes: message.bytes, onStored });
    ingestMetrics.waiting.inc();
    if (!this.group) this.loop.wake();
  }

  private async commitGroup(): Promise<boolean> {
    if (!this.group) {
      if (this.queue.isEmpty) return false;
      // After a lull, the other sockets that are readable now get their turn first, so that they join this group.
      if (!this.isBusy) await nextTurn();
    }

    const group = (this.group ??= { messages: this.queue.take(GROUP_MESSAGES, GROUP_BYTES) });
    group.batcher ??= await this.read(group.messages);
    const endCommit = ingestMetrics.commits.startTimer();
    await group.batcher.store();
    endCommit();
    this.processor.loop.nudge();
    ingestMetrics.waiting.dec(group.messages.length);
    ingestMetrics.stored.inc(group.messages.length);
    ingestMetrics.faults.inc(group.batcher.batch.problems.length);

    this.group = undefined;
    // The next group leaves first, so that PostgreSQL works on it while these acknowledgements are written.
    setImmediate(() => group.messages.forEach(({ onStored }) => onStored()));
    this.isBusy = !this.queue.isEmpty;
    return this.isBusy;
  }

  private async read(messages: readonly Waiting[]): Promise<MessageBatcher> {
    const batcher = new MessageBatcher(this.runtime.database.manager, await this.retention.forceFetch('kept-from'));
    for (const { message } of messages) await batcher.read(message);
    return batcher;
  }
}
