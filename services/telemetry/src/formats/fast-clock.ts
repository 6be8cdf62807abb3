import type { Sample } from './parsed-message';

/** A device's clock may run this far ahead of ours. */
export const CLOCK_TOLERANCE_MS = 120_000;
/** Times that lie further apart than this may come from a clock that jumped, and are judged apart. */
const LONGEST_GAP_MS = 86_400_000;

/** Splits samples where their times have a long gap. Each run is in the order of its times. */
export function runsOf(samples: readonly Sample[]): Sample[][] {
  const runs: Sample[][] = [];
  let last = -Infinity;
  for (const sample of samples.toSorted((a, b) => a.at - b.at)) {
    if (sample.at - last > LONGEST_GAP_MS) runs.push([]);
    runs.at(-1)?.push(sample);
    last = sample.at;
  }
  return runs;
}

export function endOf(run: readonly Sample[]): number {
  return run.at(-1)?.at ?? -Infinity;
}

/** Moves a run back so that it ends at the given time, with its spacing kept. */
export function moveBack(run: readonly Sample[], to: number): void {
  const end = endOf(run);
  for (const sample of run) sample.at = to - (end - sample.at);
}
