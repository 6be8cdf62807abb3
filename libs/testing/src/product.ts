import { eventOf, type StoredEvent } from '@fairlead/service-kit';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type RecordEvent, type ServiceName, serviceNames } from '@fairlead/contracts';
import { freePort } from '@fairlead/servers';
import { runFairlead } from './command';
import { connectTo, queryAt } from './database';
import { FairleadProcess } from './fairlead-process';
import type { Servers } from './servers';
import { eventually } from './waiting';
import { migratedServers } from './worker-postgres';

type Part = ServiceName | 'gateway';

/** Where a test's own receivers of webhooks listen. */
const RECEIVERS = { WEBHOOK_ALLOWED_HOSTS: '127.0.0.1' };

export interface ProductOptions {
  /** Parts that get a process of their own. A part named twice has two replicas. The rest share one process. */
  apart?: Part[];
  env?: Record<string, string>;
  /** A test that kills PostgreSQL gives `startServers`, and so gets one of its own. */
  servers?: (folder: string) => Promise<Servers>;
}

export function scratchFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), 'fairlead-test-'));
}

/** The whole product, on real servers, for one test file. */
export class Product {
  private constructor(
    readonly folder: string,
    readonly servers: Servers,
    private readonly processes: { parts: Part[]; process: FairleadProcess }[],
  ) {}

  static async start({ apart = [], env = {}, servers = migratedServers }: ProductOptions = {}): Promise<Product> {
    const folder = await scratchFolder();
    const product = new Product(folder, await servers(folder), []);

    const together = [...serviceNames, 'gateway' as const].filter((part) => !apart.includes(part));
    for (const parts of [together, ...apart.map((part) => [part])].filter(({ length }) => length > 0)) {
      await product.launch(parts, env);
    }
    await Promise.all(product.processes.map(({ process }) => process.ready())).catch(async (error: unknown) => {
      await product.stop();
      throw error;
    });
    return product;
  }

  get url(): string {
    return this.processOf('gateway').url;
  }

  get log(): string {
    return this.processes.map(({ process }) => process.output).join('');
  }

  processOf(part: Part, replica = 0): FairleadProcess {
    const found = this.processes.filter(({ parts }) => parts.includes(part))[replica];
    if (!found) throw new Error(`No process runs replica ${replica} of ${part}.`);
    return found.process;
  }

  async addReplica(parts: Part[], env: Record<string, string> = {}): Promise<FairleadProcess> {
    return (await this.launch(parts, env)).ready();
  }

  /** Runs a `fairlead` command on this product's data, to its end. */
  run(command: string[], env: Record<string, string> = {}): ReturnType<typeof runFairlead> {
    return runFairlead(command, { ...this.settings, ...env });
  }

  /** Moves the product's clock to an instant, from which it runs on, and wakes its schedulers. With none, it goes back to the real time. */
  async setClock(instant?: string): Promise<void> {
    const offsetMs = instant ? Date.parse(instant) - Date.now() : 0;
    await Promise.all(this.processes.map(({ process }) => process.shiftClock(offsetMs)));
  }

  /** Has every relay, listener, scheduler and job queue look now for work that nothing announced, such as `sql` leaves. */
  async wake(): Promise<void> {
    await Promise.all(this.processes.map(({ process }) => process.wake()));
  }

  /** Ends the pause of each job that has failed, so that its next try comes at once. */
  async endPausesOfJobs(): Promise<void> {
    await this.sql(`SELECT job_queue.reschedule_jobs(
      ARRAY(SELECT id FROM job_queue.jobs WHERE last_error IS NOT NULL AND locked_at IS NULL), run_at := now())`);
    await this.wake();
  }

  /** For what the API can't show or do, such as tampering. */
  sql<Row extends object>(statement: string, parameters: unknown[] = []): Promise<Row[]> {
    return queryAt<Row>(this.servers.postgres.url, statement, parameters);
  }

  /** All that a service's outbox holds, oldest first. */
  async eventsOf(service: ServiceName): Promise<RecordEvent[]> {
    const rows = await this.sql<StoredEvent>(
      `SELECT event, packed FROM ${service}.outbox LEFT JOIN ${service}.packed_events AS long ON long.id = packed_id
       ORDER BY outbox.id`,
    );
    return rows.map(eventOf);
  }

  /** Waits until these scheduled jobs have been queued for a time, and their service has no job left to run. */
  async hasRunSchedules(service: ServiceName, names: string[], instant: string): Promise<void> {
    const waiting = `
      SELECT name FROM ${service}.schedules WHERE name = ANY($1) AND due_at <= $2
      UNION ALL SELECT task_identifier FROM job_queue.jobs WHERE task_identifier LIKE '${service}.%' AND last_error IS NULL`;
    await eventually(async () => {
      const [first] = await this.sql<{ name: string }>(waiting, [names, instant]);
      if (first) throw new Error(`${first.name} has not run.`);
    });
  }

  /** Queues a job, as its schedule or its record would. */
  async queueJob(service: ServiceName, name: string, id = ''): Promise<void> {
    const queueing = `SELECT job_queue.add_job($1, json_build_object('id', $2::text), job_key := $1 || ' ' || $2)`;
    await this.sql(queueing, [`${service}.${name}`, id]);
    await this.wake();
  }

  /** Holds up the work that locks a name, which is its service's followed by what `lockName` is given. */
  holdLock(name: string): Promise<() => Promise<void>> {
    return this.hold('SELECT pg_advisory_lock(hashtextextended($1, 0))', [name]);
  }

  /** Keeps the locks that a statement takes, until what it returns is called. */
  async hold(statement: string, parameters: unknown[] = []): Promise<() => Promise<void>> {
    const database = await connectTo(this.servers.postgres.url);
    await database.query('BEGIN');
    await database.query(statement, parameters);
    return () => database.end();
  }

  async stop(): Promise<void> {
    await Promise.all(this.processes.map(({ process }) => process.stop('SIGKILL')));
    await Promise.all([this.servers.nats.stop(), this.servers.postgres.stop()]);
    await rm(this.folder, { recursive: true, force: true });
  }

  private get settings(): Record<string, string> {
    const { postgres, nats } = this.servers;
    // All of a test's visitors come from one address.
    const limits = { LINK_RATE_LIMIT: '100000' };
    return { DATABASE_URL: postgres.url, NATS_URL: nats.url, FAIRLEAD_DATA_DIR: this.folder, ...limits };
  }

  private async launch(parts: Part[], env: Record<string, string>): Promise<FairleadProcess> {
    const ports = { PORT: String(await freePort()), MQTT_PORT: String(await freePort()) };
    const process = new FairleadProcess(['serve', ...parts], { ...this.settings, ...ports, ...RECEIVERS, ...env });
    this.processes.push({ parts, process });
    return process;
  }
}
