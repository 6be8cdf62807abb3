import { randomBytes } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect } from 'nats';
import type { Program } from './install/programs';
import { freePort, LOOPBACK } from './ports';
import { type PrivateServer, Supervised } from './supervised';

interface ClusterNode {
  /** The password that all nodes share. */
  pass?: string;
  /** The `cluster` block of its settings. */
  cluster?: string;
}

/** Starts NATS on a free loopback port, with a password made for this run. */
export async function startPrivateNats(
  program: Program,
  folder: string,
  { pass = randomBytes(24).toString('hex'), cluster = '' }: ClusterNode = {},
): Promise<PrivateServer> {
  const [address, user] = [`${LOOPBACK}:${await freePort()}`, 'fairlead'];

  // On the command line, every user of the machine could read the password.
  const configuration = join(folder, 'nats.conf');
  await mkdir(folder, { recursive: true });
  const settings = [`listen: "${address}"`, `authorization { user: ${user}, password: "${pass}" }`, cluster];
  await writeFile(configuration, settings.join('\n'), { mode: 0o600 });

  return new Supervised(`nats://${user}:${pass}@${address}`, {
    name: 'NATS',
    command: [program.path, '--config', configuration],
    logFile: join(folder, 'nats.log'),
    options: { env: program.env },
    answers: () =>
      connect({ servers: address, user, pass, reconnect: false }).then(
        (connection) => connection.close().then(() => true),
        () => false,
      ),
  }).start();
}
