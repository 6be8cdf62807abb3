import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import {
  ensureNats,
  ensurePostgres,
  freePort,
  type PostgresSettings,
  type PrivateServer,
  startPrivateNats,
  startPrivatePostgres,
} from '@fairlead/servers';
import type { GenericContainer } from 'testcontainers';

export interface Servers {
  postgres: PrivateServer;
  nats: PrivateServer;
}

const newPassword = (): string => randomBytes(16).toString('hex');

/** An empty PostgreSQL and a NATS of one file's own, for tests that kill the database or begin with nothing in it. */
export async function startServers(folder: string): Promise<Servers> {
  // Only the fault suite, which tests durability, needs the database to wait for the disk.
  const settings = { fsync: process.env.SUITE === 'faults' ? 'on' : 'off' };
  return { postgres: await startPostgres(folder, settings), nats: await startNats(folder) };
}

export async function startPostgres(folder: string, settings: PostgresSettings): Promise<PrivateServer> {
  const password = newPassword();
  if (process.env.DOCKER_ANSWERS !== 'yes') {
    return startPrivatePostgres(await ensurePostgres(), join(folder, 'postgres'), password, settings);
  }
  const { GenericContainer, Wait } = await import('testcontainers');
  const postgres = new GenericContainer('postgres:17')
    .withEnvironment({ POSTGRES_PASSWORD: password })
    .withCommand(['postgres', ...Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`])])
    .withWaitStrategy(Wait.forSuccessfulCommand('pg_isready --host 127.0.0.1'));
  return startContainer(postgres, 5432, (address) => `postgres://postgres:${password}@${address}/postgres`);
}

export async function startNats(folder: string): Promise<PrivateServer> {
  if (process.env.DOCKER_ANSWERS !== 'yes') return startPrivateNats(await ensureNats(), join(folder, 'nats'));
  const { GenericContainer, Wait } = await import('testcontainers');
  const password = newPassword();
  const nats = new GenericContainer('nats:2.11')
    .withCommand(['--user', 'fairlead', '--pass', password])
    .withWaitStrategy(Wait.forLogMessage('Server is ready'));
  return startContainer(nats, 4222, (address) => `nats://fairlead:${password}@${address}`);
}

async function startContainer(
  definition: GenericContainer,
  port: number,
  urlAt: (address: string) => string,
): Promise<PrivateServer> {
  // A port that Docker picks would change when the container restarts.
  const hostPort = await freePort();
  const container = await definition.withExposedPorts({ container: port, host: hostPort }).start();
  return {
    url: urlAt(`${container.getHost()}:${hostPort}`),
    kill: () => container.restart({ timeout: 0 }),
    stop: () => container.stop().then(() => undefined),
  };
}
