import { setTimeout as delay } from 'node:timers/promises';
import { SetUpError } from '@fairlead/servers';

const PAUSE_MS = 200;
const PATIENCE_MS = 120_000;

/** For what the product does in the background. */
export async function until(isDone: () => Promise<boolean>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new SetUpError('The sample company stopped loading. Start it again.');
    await delay(PAUSE_MS);
  }
}
