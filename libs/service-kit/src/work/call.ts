import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import type { Caller, Input, Operation, Output, StoredFile, Tag } from '@fairlead/contracts';
import { malformed } from '@fairlead/rules';
import type { ChangesWanted, Origin, Request } from '../bus/messages';
import type { Memory } from '../replication/remembered-answers';
import type { ServiceRuntime } from '../runtime/service-runtime';
import { Context } from './context';
import { transact } from './transact';
import type { UnitOfWork } from './unit-of-work';

const BRIEF_WAIT_MS = 3000;
const RELAY_DEADLINE_MS = 10_000;

type Relayed = Pick<Request, 'caller' | 'input' | 'idempotencyKey' | 'recall'> & { file?: Buffer };

/** The context of a query, a preparing step or a scheduled job. It holds no locks, so it may ask other services. */
export class Call extends Context {
  constructor(
    private readonly runtime: ServiceRuntime,
    origin: Origin,
    /** Set for an export, which has no use for counts and totals. */
    readonly rowsOnly = false,
  ) {
    super(runtime.database.manager, origin, runtime);
  }

  /** Set for a list that was sent `updatedSince`. */
  get changesWanted(): ChangesWanted | undefined {
    return this.origin.changesWanted;
  }

  get customWanted(): Origin['customWanted'] {
    return this.origin.customWanted;
  }

  ask<Op extends Operation>(operation: Op, input: Input<Op>): Promise<Output<Op>> {
    const { caller, requestId } = this.origin;
    return this.runtime.bus.request(operation.subject, { caller, requestId, input });
  }

  /** Gives the answers that are remembered under these keys. If one is not, `ask` must give them all by their keys. */
  async remembered<Answer extends object>(
    memory: Memory<Answer>,
    keys: readonly string[],
    ask: () => Promise<[key: string, answer: Answer][]>,
  ): Promise<Answer[]> {
    const answers = this.runtime.answersOf(memory);
    const known = keys.map((key) => answers.get(key)).filter((answer) => answer !== undefined);
    if (known.length === keys.length) return known;

    const fresh = await ask();
    for (const [key, answer] of fresh) answers.set(key, answer);
    return fresh.map(([, answer]) => answer);
  }

  /** Sends a command on as the gateway would have, for a caller who has been checked in another way. */
  async relay({ subject }: Operation, { file, ...command }: Relayed): Promise<unknown> {
    const { bus, files } = this.runtime;
    const upload = file && {
      key: await files.put('temporary', Readable.from(file)),
      size: file.length,
      sha256: createHash('sha256').update(file).digest('hex'),
    };
    try {
      return await bus.request(subject, { requestId: this.origin.requestId, ...command, upload }, RELAY_DEADLINE_MS);
    } finally {
      if (upload) await files.remove(upload.key);
    }
  }

  /** For a job that finishes what someone began. */
  onBehalfOf(caller: Caller): Call {
    return new Call(this.runtime, { requestId: this.origin.requestId, caller });
  }

  /** For a preparing step that must look into the request's body. The operation's `maxBytes` bounds it. */
  readUpload(): Promise<Buffer> {
    if (!this.origin.upload) throw malformed('no-file', 'Send the file as the body of the request.');
    return buffer(this.runtime.files.read(this.origin.upload.key));
  }

  /** Leaves a file that was made for this answer where the gateway can send it from. */
  async handOver(name: string, contentType: string, content: Buffer): Promise<StoredFile> {
    const key = await this.runtime.files.put('temporary', Readable.from(content));
    return { key, name, contentType, temporary: true };
  }

  /** For a job that must not act on stale copies: applies the events that the service's listeners have yet to take. */
  async catchUp(): Promise<void> {
    for (const listener of this.runtime.listeners.values()) await listener.catchUp();
  }

  /** For an answer that should hold what was done a moment ago. It does not wait long for a source that is slow. */
  async catchUpBriefly(listenerNames: readonly string[]): Promise<void> {
    const caughtUp = Promise.all(listenerNames.map(async (name) => this.runtime.listeners.get(name)?.catchUp()));
    await Promise.race([caughtUp, delay(BRIEF_WAIT_MS, undefined, { ref: false })]);
  }

  /** A transaction of its own, for what must stand whatever follows: an intent, say. */
  commit<Result>(touches: readonly Tag[], job: (work: UnitOfWork) => Promise<Result>): Promise<Result> {
    return transact(this.runtime, this.origin, touches, job);
  }
}
