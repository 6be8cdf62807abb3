import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_MS = 30_000;
/** Most checks pass at once or nearly. One that waits longer must leave the processor to what it waits for. */
const PAUSE_MS = { first: 10, longest: 100 };

/** Repeats a check until it passes, and throws its last failure if it never does. */
export async function eventually<Result>(
  check: () => Promise<Result> | Result,
  withinMs = PATIENCE_MS,
): Promise<Result> {
  const deadline = performance.now() + withinMs;
  for (let pauseMs = PAUSE_MS.first; ; pauseMs = Math.min(pauseMs * 1.5, PAUSE_MS.longest)) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await delay(pauseMs);
    }
  }
}

/** Works through a list with a fixed number of jobs in flight. */
export async function inParallel<Each>(
  list: readonly Each[],
  width: number,
  job: (each: Each) => Promise<unknown>,
): Promise<void> {
  const queue = list.values();
  const worker = async (): Promise<void> => {
    for (const each of queue) await job(each);
  };
  await Promise.all(Array.from({ length: width }, worker));
}
