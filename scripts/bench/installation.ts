import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, LOOPBACK, runningPostgres } from '@fairlead/servers';
import { eventually, PASSWORD } from '@fairlead/testing';
import { Pool } from 'pg';

export const ADMIN_EMAIL = 'admin@example.com';

const COMMAND = join(__dirname, '..', 'server', 'fairlead.js');
const START_WITHIN_MS = 600_000;

const run = promisify(execFile);

export function secretIn(folder: string, name: string): Promise<string> {
  return readFile(join(folder, 'secrets', name), 'utf8');
}

/** `fairlead start` as users run it, on loopback, with a data folder of its own. */
export class Installation {
  private readonly database: Pool;

  private constructor(
    readonly folder: string,
    readonly url: string,
    readonly mqttUrl: string,
    readonly databaseUrl: string,
    private readonly child: ChildProcess,
  ) {
    this.database = new Pool({ connectionString: databaseUrl, max: 2 });
  }

  /** `nodeFlags` are for a profiler. */
  static async start(folder: string, nodeFlags: string[] = []): Promise<Installation> {
    const [port, mqttPort] = [await freePort(), await freePort()];
    const env = {
      ...environmentFor(folder),
      PORT: String(port),
      MQTT_PORT: String(mqttPort),
      LOG_LEVEL: 'warn',
      RATE_LIMIT: '100000',
      FAIRLEAD_ADMIN_EMAIL: ADMIN_EMAIL,
      FAIRLEAD_ADMIN_PASSWORD: PASSWORD,
    };
    const child = spawn(process.execPath, [...nodeFlags, COMMAND, 'start'], { env, stdio: ['ignore', 'ignore', 2] });
    process.once('exit', () => child.kill('SIGINT'));

    const url = `http://${LOOPBACK}:${port}`;
    await eventually(async () => {
      if (child.exitCode === null && !(await fetch(`${url}/readyz`)).ok) throw new Error('Fairlead did not start.');
    }, START_WITHIN_MS);

    const postgres = await runningPostgres(join(folder, 'postgres'), await secretIn(folder, 'postgres-password'));
    if (!postgres) throw new Error(`Fairlead did not start in ${folder}.`);
    return new Installation(folder, url, `mqtt://${LOOPBACK}:${mqttPort}`, postgres.url, child);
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
    const [nats] = (await run('pgrep', ['-P', String(this.child.pid), 'nats-server'])).stdout.split('\n');
    const sizes = await Promise.all(
      [this.child.pid, nats].map((pid) => readFile(`/proc/${String(pid)}/status`, 'utf8')),
    );
    return sizes.reduce((sum, status) => sum + (Number(/VmRSS:\s+(\d+)/.exec(status)?.[1]) * 1024) / 1e6, 0);
  }

  async stop(): Promise<void> {
    await this.database.end();
    this.child.kill('SIGINT');
    await once(this.child, 'exit');
  }
}

/** No setting is inherited, so a DATABASE_URL in the shell can't point the load at real data. */
function environmentFor(folder: string): NodeJS.ProcessEnv {
  const { PATH, HOME, TMPDIR, XDG_CACHE_HOME } = process.env;
  return { PATH, HOME, TMPDIR, XDG_CACHE_HOME, FAIRLEAD_DATA_DIR: folder };
}
