import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serviceNames } from '@fairlead/contracts';
import {
  ensureNats,
  ensurePostgres,
  freePort,
  LOOPBACK,
  type PrivateServer,
  runningPostgres,
  startPrivateNats,
  startPrivatePostgres,
} from '@fairlead/servers';
import { eventually, PASSWORD } from '@fairlead/testing';
import { Pool } from 'pg';
import { upTo } from './timing';

export const ADMIN_EMAIL = 'admin@example.com';

const COMMAND = join(__dirname, '..', 'server', 'fairlead.js');
const START_WITHIN_MS = 600_000;
const PARTS = [...serviceNames, 'gateway'];
/** As the page on deploying advises. */
const CONNECTIONS_FOR_EACH_REPLICA = 75;

const run = promisify(execFile);

const children = new Set<ChildProcess>();
process.once('exit', () => children.forEach((child) => child.kill('SIGINT')));

export function secretIn(folder: string, name: string): Promise<string> {
  return readFile(join(folder, 'secrets', name), 'utf8');
}

interface Launched {
  parts: readonly string[];
  child: ChildProcess;
  url: string;
  mqttUrl: string;
}

/** Fairlead as users run it, on loopback, with a data folder of its own. */
export class Installation {
  readonly gatewayUrls: string[];
  private readonly mqttUrls: string[];
  private readonly database: Pool;
  private devicesConnected = 0;

  private constructor(
    readonly folder: string,
    readonly databaseUrl: string,
    private readonly processes: Launched[],
    private readonly servers: PrivateServer[] = [],
  ) {
    const running = (part: string): Launched[] => processes.filter(({ parts }) => parts.includes(part));
    this.gatewayUrls = running('gateway').map(({ url }) => url);
    this.mqttUrls = running('telemetry').map(({ mqttUrl }) => mqttUrl);
    this.database = new Pool({ connectionString: databaseUrl, max: 2 });
  }

  /** `fairlead start`. `nodeFlags` are for a profiler. */
  static async start(folder: string, nodeFlags: string[] = []): Promise<Installation> {
    const whole = await launch(PARTS, [...nodeFlags, COMMAND, 'start'], environmentFor(folder));
    const postgres = await runningPostgres(join(folder, 'postgres'), await secretIn(folder, 'postgres-password'));
    if (!postgres) throw new Error(`Fairlead did not start in ${folder}.`);
    return new Installation(folder, postgres.url, [whole]);
  }

  /** `fairlead serve` as on Kubernetes, with a process for each replica of each part, on what `start` has left. */
  static async serve(folder: string, replicas: number): Promise<Installation> {
    const [cluster, password] = [join(folder, 'postgres'), await secretIn(folder, 'postgres-password')];
    const tuning = { max_connections: String(CONNECTIONS_FOR_EACH_REPLICA * replicas) };
    const postgres = await startPrivatePostgres(await ensurePostgres(cluster), cluster, password, tuning);
    const nats = await startPrivateNats(await ensureNats(), join(folder, 'nats'));
    const env = { ...environmentFor(folder), DATABASE_URL: postgres.url, NATS_URL: nats.url };

    const processes: Launched[] = [];
    for (const part of upTo(replicas).flatMap(() => PARTS)) {
      processes.push(await launch([part], [COMMAND, 'serve', part], env));
    }
    return new Installation(folder, postgres.url, processes, [nats, postgres]);
  }

  get url(): string {
    return this.gatewayUrls[0] ?? '';
  }

  /** Each of telemetry's replicas in turn, as a load balancer would give them. */
  get mqttUrl(): string {
    return this.mqttUrls[this.devicesConnected++ % this.mqttUrls.length] ?? '';
  }

  /** To build a company, to check results and to see when work has ended. No measured work goes this way. */
  async sql<Row extends object>(statement: string, parameters: unknown[] = []): Promise<Row[]> {
    return (await this.database.query<Row>(statement, parameters)).rows;
  }

  async count(rows: string, parameters: unknown[] = []): Promise<number> {
    const [row] = await this.sql<{ count: string }>(`SELECT count(*) FROM ${rows}`, parameters);
    return Number(row?.count);
  }

  /** Fails unless the ledgers, orders, invoices and audit chain agree. */
  async doctor(): Promise<void> {
    await run(process.execPath, [COMMAND, 'doctor'], { env: environmentFor(this.folder) });
  }

  /** The resident memory of Fairlead and its NATS. */
  async megabytes(): Promise<number> {
    const own = this.processes.map(({ child }) => child.pid);
    const [nats] = (await run('pgrep', ['-P', [process.pid, ...own].join(), 'nats-server'])).stdout.split('\n');
    const sizes = await Promise.all([...own, nats].map((pid) => readFile(`/proc/${String(pid)}/status`, 'utf8')));
    return sizes.reduce((sum, status) => sum + (Number(/VmRSS:\s+(\d+)/.exec(status)?.[1]) * 1024) / 1e6, 0);
  }

  async stop(): Promise<void> {
    await this.database.end();
    for (const { child } of this.processes) child.kill('SIGINT');
    await Promise.all(this.processes.map(({ child }) => once(child, 'exit')));
    await Promise.all(this.servers.map((server) => server.stop()));
  }
}

/** Resolves once the process is ready. */
async function launch(parts: readonly string[], command: string[], settings: NodeJS.ProcessEnv): Promise<Launched> {
  const [port, mqttPort] = [await freePort(), await freePort()];
  const env = {
    ...settings,
    PORT: String(port),
    MQTT_PORT: String(mqttPort),
    LOG_LEVEL: 'warn',
    RATE_LIMIT: '100000',
    FAIRLEAD_ADMIN_EMAIL: ADMIN_EMAIL,
    FAIRLEAD_ADMIN_PASSWORD: PASSWORD,
  };
  const child = spawn(process.execPath, command, { env, stdio: ['ignore', 'ignore', 2] });
  children.add(child);

  const url = `http://${LOOPBACK}:${port}`;
  await eventually(async () => {
    if (child.exitCode === null && !(await fetch(`${url}/readyz`)).ok) throw new Error('Fairlead did not start.');
  }, START_WITHIN_MS);
  if (child.exitCode !== null) throw new Error(`${command.join(' ')} ended with ${child.exitCode}.`);
  return { parts, child, url, mqttUrl: `mqtt://${LOOPBACK}:${mqttPort}` };
}

/** No setting is inherited, so a DATABASE_URL in the shell can't point the load at real data. */
function environmentFor(folder: string): NodeJS.ProcessEnv {
  const { PATH, HOME, TMPDIR, XDG_CACHE_HOME } = process.env;
  return { PATH, HOME, TMPDIR, XDG_CACHE_HOME, FAIRLEAD_DATA_DIR: folder };
}
