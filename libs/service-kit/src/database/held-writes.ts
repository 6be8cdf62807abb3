import { type BeforeQueryEvent, type EntitySubscriberInterface, EventSubscriber, type QueryRunner } from 'typeorm';
import { queryDriver } from './driver';
import { statementOf, type Write } from './write';

const holding = new WeakMap<QueryRunner, HeldWrites>();

/**
 * A transaction's writes, kept back until its next statement or its commit so that they go as one. Whatever it reads
 * has them in it. But a constraint that one of them breaks is reported only when they are sent.
 */
export class HeldWrites {
  private writes: Write[] = [];
  private sending: Promise<unknown> = Promise.resolve();

  constructor(private readonly runner: QueryRunner) {}

  async add(writes: readonly Write[]): Promise<void> {
    const heldFor = ({ table }: Write): Write | undefined => this.writes.find((held) => held.table === table);
    // One statement can't change a row twice.
    if (writes.some((write) => !write.appends && heldFor(write))) await this.send();

    for (const write of writes) {
      const held = write.appends && heldFor(write);
      if (held) held.values = held.values.map((list, at) => (list as unknown[]).concat(write.values[at]));
      else this.writes.push(write);
    }
  }

  /** Resolves once all that was added is written. */
  send(): Promise<unknown> {
    const writes = this.writes.splice(0);
    if (writes.length === 0) return this.sending;
    this.sending = this.sending.then(() => queryDriver(this.runner, ...statementOf(writes), { prepared: true }));
    return this.sending;
  }

  /** Before a rollback. */
  drop(): void {
    this.writes = [];
    this.sending = Promise.resolve();
  }
}

export function heldWritesOf(runner: QueryRunner | undefined): HeldWrites | undefined {
  return runner && holding.get(runner);
}

/** From here on, the transaction holds its writes. */
export function holdWrites({ queryRunner: runner }: { queryRunner?: QueryRunner }): void {
  if (!runner?.isTransactionActive) throw new Error('Only a transaction can hold its writes.');
  if (!holding.has(runner)) holding.set(runner, new HeldWrites(runner));
}

/** Sends them before any statement of TypeORM's, which COMMIT is too. */
@EventSubscriber()
export class HeldWritesSender implements EntitySubscriberInterface {
  beforeQuery({ queryRunner, query }: BeforeQueryEvent): Promise<unknown> | undefined {
    const held = holding.get(queryRunner);
    if (query.startsWith('ROLLBACK')) held?.drop();
    return held?.send();
  }
}
