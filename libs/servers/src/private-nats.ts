import { randomBytes } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect } from 'nats';
import type { Program } from './install/programs';
import { freePort, LOOPBACK } from './ports';
import { type PrivateServer, Supervised } from './supervised';

/** Starts NATS on a free loopback port, with a password made for this run. */
export async function startPrivateNats(program: Program, folder: string): Promise<PrivateServer> {
  const address = `${LOOPBACK}:${await freePort()}`;
  const [user, pass] = ['fairlead', randomBytes(24).toString('hex')];

  // On the command line, every user of the machine could read the password.
  const configuration = join(folder, 'nats.conf');
  await mkdir(folder, { recursive: true });
  await writeFile(configuration, `listen: "${address}"\nauthorization { user: ${user}, password: "${pass}" }\n`, {
    mode: 0o600,
  });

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
