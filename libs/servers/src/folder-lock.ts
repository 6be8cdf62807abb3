import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { SetUpError } from './set-up-error';

/** The holder may be a run that is just stopping. */
const STOPPING_MS = 3000;

function isHeld(address: string): Promise<boolean> {
  const probe = connect(address);
  return once(probe, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => probe.destroy());
}

/**
 * Keeps a second Fairlead out of a data folder, until the returned function is called. The lock is a socket that
 * this process listens on: unlike a file with a process id, it can't outlive a kill -9.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const digest = createHash('sha256')
    .update(await realpath(folder))
    .digest('hex');
  const address = join(tmpdir(), `fairlead-${digest.slice(0, 16)}.lock`);

  const patientUntil = performance.now() + STOPPING_MS;
  while (await isHeld(address)) {
    if (performance.now() > patientUntil) {
      throw new SetUpError(`Fairlead is already running on ${folder}. Stop it, or set another FAIRLEAD_DATA_DIR.`);
    }
    await delay(100);
  }

  await rm(address, { force: true });
  const holder = createServer((socket) => socket.destroy()).listen(address);
  await once(holder, 'listening');
  return () => holder.close();
}
