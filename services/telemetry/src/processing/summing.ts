import type { ReadingValue } from '@fairlead/contracts';
import type { Sample } from '../formats/parsed-message';

/** A minute, ten minutes and three hours. Each is a whole number of the one before. */
export const ROLL_UP_SECONDS = [60, 600, 10_800] as const;

export interface Summary {
  /** The start of its stretch of time. */
  at: number;
  min: number;
  max: number;
  sum: number;
  count: number;
}

/** What some samples hold for one key. */
export interface KeySummaries {
  latestAt: number;
  latest: ReadingValue;
  minutes: Summary[];
}

/** A yes counts as 1 and a no as 0. Text is no number, however much it looks like one. */
export function asNumber(value: ReadingValue | undefined): number | undefined {
  return typeof value === 'boolean' ? Number(value) : typeof value === 'number' ? value : undefined;
}

function addTo(summaries: Summary[], at: number, min: number, max: number, sum: number, count: number): void {
  const last = summaries[summaries.length - 1];
  if (last?.at !== at) return void summaries.push({ at, min, max, sum, count });
  last.min = Math.min(last.min, min);
  last.max = Math.max(last.max, max);
  last.sum += sum;
  last.count += count;
}

/** The samples must be in the order of their times. */
export function sumUpByKey(samples: readonly Sample[]): Map<string, KeySummaries> {
  const byKey = new Map<string, KeySummaries>();
  for (const { at, values } of samples) {
    const minute = Math.floor(at / 60_000) * 60_000;
    for (const key in values) {
      const value = values[key] as ReadingValue;
      let newReadings = byKey.get(key);
      if (!newReadings) byKey.set(key, (newReadings = { latestAt: at, latest: value, minutes: [] }));
      newReadings.latestAt = at;
      newReadings.latest = value;

      const number = asNumber(value);
      if (number !== undefined) addTo(newReadings.minutes, minute, number, number, number, 1);
    }
  }
  return byKey;
}

/** Joins summaries, which must be in the order of their times, into longer ones. */
export function mergeSummaries(summaries: readonly Summary[], milliseconds: number): Summary[] {
  const wider: Summary[] = [];
  for (const { at, min, max, sum, count } of summaries) {
    addTo(wider, Math.floor(at / milliseconds) * milliseconds, min, max, sum, count);
  }
  return wider;
}
