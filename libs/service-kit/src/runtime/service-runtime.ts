import { randomUUID } from 'node:crypto';
import type { ServiceName } from '@fairlead/contracts';
import type { DataSource } from 'typeorm';
import type { Bus } from '../bus/bus';
import type { Listener } from '../events/listener';
import { Outbox } from '../events/outbox';
import type { FileStore } from '../files/file-store';
import { openFileStore } from '../files/open-file-store';
import type { Attempt, Job } from '../jobs/job';
import { type Answers, type Memory, RememberedAnswers } from '../replication/remembered-answers';
import { Call } from '../work/call';
import { transact } from '../work/transact';
import type { UnitOfWork } from '../work/unit-of-work';
import { Keys } from './keys';
import type { RuntimeSettings } from './settings';

type JobHandler = (id: string, call: Call, attempt: Attempt) => Promise<unknown>;

/** One running service's connections. A provider can inject it. */
export class ServiceRuntime {
  readonly keys: Keys;
  readonly files: FileStore;
  readonly outbox: Outbox;
  readonly jobs = new Map<string, { job: Job; run: JobHandler }>();
  readonly listeners = new Map<string, Listener>();
  /** What the person who started the service must be told, such as the set-up link. */
  readonly notices: string[] = [];
  private readonly memories = new Map<Memory<object>, RememberedAnswers<object>>();

  constructor(
    readonly name: ServiceName,
    readonly settings: RuntimeSettings,
    readonly database: DataSource,
    readonly bus: Bus,
    readonly workingTables: readonly string[] = [],
  ) {
    this.keys = new Keys(settings.secret);
    this.files = openFileStore(settings);
    this.outbox = new Outbox(name, database, bus);
  }

  addJob(job: Job, run: JobHandler): void {
    if (this.jobs.has(job.name)) throw new Error(`The job ${job.name} has two handlers.`);
    this.jobs.set(job.name, { job, run });
  }

  /** For a request that does not wait for the queue. */
  async runJobNow({ name }: Job, id: string, call: Call): Promise<void> {
    const known = this.jobs.get(name);
    if (!known) throw new Error(`The job ${name} has no handler.`);
    await known.run(id, call, { number: 1, isLast: false });
  }

  answersOf<Answer extends object>(memory: Memory<Answer>): Answers<Answer> {
    const remembered = this.memories.get(memory) ?? new RememberedAnswers<object>(this.bus, memory);
    this.memories.set(memory, remembered);
    return remembered.current as unknown as Answers<Answer>;
  }

  /** The context of a loop's own work, which nobody asked for. */
  call(): Call {
    return new Call(this, { requestId: randomUUID() });
  }

  /** A transaction that nobody asked for, as at start-up. */
  commit<Result>(job: (work: UnitOfWork) => Promise<Result>): Promise<Result> {
    return transact(this, { requestId: randomUUID() }, [], job);
  }
}
