import { execFileSync, spawnSync, type SpawnOptions } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { chown, mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Client } from 'pg';
import { isRoot, type Program } from './install/programs';
import { freePort, LOOPBACK } from './ports';
import { SetUpError } from './set-up-error';
import { type PrivateServer, Supervised } from './supervised';

const USER = 'fairlead';

interface Cluster {
  program: Program;
  /** The folder as we reach it. */
  folder: string;
  /** The same folder as PostgreSQL reaches it. */
  itsFolder: string;
  descriptor: number;
  options: Pick<SpawnOptions, 'env' | 'uid' | 'gid' | 'cwd'>;
}

function urlAt(port: number, password: string): string {
  return `postgres://${USER}:${password}@${LOOPBACK}:${port}/postgres`;
}

export type PostgresSettings = Record<string, string>;

/** Starts PostgreSQL on a free loopback port, creating the cluster on first use. */
export async function startPrivatePostgres(
  program: Program,
  folder: string,
  password: string,
  tuning: PostgresSettings = {},
): Promise<PrivateServer> {
  const cluster = await openCluster(program, folder);
  if (!existsSync(join(folder, 'data'))) await createCluster(cluster, password, tuning.fsync !== 'off');

  await stopLeftover(folder, password);

  const port = await freePort();
  const settings = { ...tuning, listen_addresses: LOOPBACK, port, unix_socket_directories: '', timezone: 'UTC' };
  const flags = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const server = await new Supervised(urlAt(port, password), {
    name: 'PostgreSQL',
    command: [program.path, '-D', join(cluster.itsFolder, 'data'), ...flags],
    logFile: join(folder, 'postgres.log'),
    options: cluster.options,
    descriptor: cluster.descriptor,
    answers: () => answers(urlAt(port, password)),
  }).start();

  return {
    url: server.url,
    kill: () => server.kill(),
    stop: () => server.stop().then(() => closeSync(cluster.descriptor)),
  };
}

/**
 * PostgreSQL refuses to run as root, so root runs it as another account. That account may have no way down to
 * the folder, as under /root, and so is handed the open folder itself, which Linux lets it name through /proc.
 */
async function openCluster(program: Program, folder: string): Promise<Cluster> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const account = isRoot() ? await accountFor(folder) : undefined;
  if (account) await chown(folder, account.uid, account.gid);

  return {
    program,
    folder,
    itsFolder: account && process.platform === 'linux' ? '/proc/self/fd/3' : folder,
    descriptor: openSync(folder, 'r'),
    options: { ...account, cwd: '/', env: { ...program.env, PATH: process.env.PATH, LC_ALL: 'C' } },
  };
}

async function accountFor(folder: string): Promise<{ uid: number; gid: number }> {
  const { uid, gid } = await stat(folder);
  if (uid !== 0) return { uid, gid };

  const name = spawnSync('id', ['postgres']).status === 0 ? 'postgres' : 'nobody';
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, name], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** Built under another name and then renamed, so that an interrupted first start leaves no half cluster. */
async function createCluster(cluster: Cluster, password: string, isDurable: boolean): Promise<void> {
  const { program, folder, itsFolder, descriptor, options } = cluster;
  await rm(join(folder, 'new'), { recursive: true, force: true });
  await writeFile(join(folder, 'password'), password);

  const flags = {
    pgdata: join(itsFolder, 'new'),
    pwfile: join(itsFolder, 'password'),
    username: USER,
    auth: 'scram-sha-256',
    encoding: 'UTF8',
    locale: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
  };
  const { status, stderr, error } = spawnSync(
    join(dirname(program.path), 'initdb'),
    [...Object.entries(flags).map(([name, value]) => `--${name}=${value}`), ...(isDurable ? [] : ['--no-sync'])],
    { ...options, stdio: ['ignore', 'ignore', 'pipe', descriptor], encoding: 'utf8' },
  );
  await rm(join(folder, 'password'));
  if (status !== 0)
    throw new SetUpError(`PostgreSQL could not create its files in ${folder}:\n${error?.message ?? stderr}`);
  await rename(join(folder, 'new'), join(folder, 'data'));
}

/** A server may survive a run that was killed along with its watcher. Only ours can know the password. */
async function stopLeftover(folder: string, password: string): Promise<void> {
  const running = await runningPostgres(folder, password);
  if (running) spawnSync('kill', ['-INT', String(running.pid)]);
}

/** The server that has this cluster open, if one has. */
export async function runningPostgres(
  folder: string,
  password: string,
): Promise<{ pid: number; url: string } | undefined> {
  const lock = await readFile(join(folder, 'data', 'postmaster.pid'), 'utf8').catch(() => '');
  const [pid, , , port] = lock.split('\n').map(Number);
  if (!pid || !port) return undefined;
  const url = urlAt(port, password);
  return (await answers(url)) ? { pid, url } : undefined;
}

async function answers(url: string): Promise<boolean> {
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 2000 });
  client.on('error', () => undefined);
  try {
    await client.connect();
    return true;
  } catch {
    return false;
  } finally {
    await client.end();
  }
}
