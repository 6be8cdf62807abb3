export async function millisecondsOf(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN;
}

const WARM_UP_ROUNDS = 3;

/** Times jobs by turns, so that whatever else the machine does falls on all of them alike. */
export async function timeByTurns(rounds: number, jobs: (() => Promise<unknown>)[]): Promise<number[][]> {
  const times = jobs.map((): number[] => []);
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const ms = await millisecondsOf(job);
      if (round >= 0) times[index]?.push(ms);
    }
  }
  return times;
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
