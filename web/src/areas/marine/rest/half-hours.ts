import type { Watch } from '@fairlead/contracts';

export const HALF_HOURS = Array.from({ length: 48 }, (_, slot) => slot);

/** The time at which a half hour starts. */
export function timeOf(slot: number): string {
  return `${String(Math.floor(slot / 2)).padStart(2, '0')}:${slot % 2 === 0 ? '00' : '30'}`;
}

/** Work that was sent to the minute fills any half hour that it touches. */
export function isWorked(work: Watch[], slot: number): boolean {
  return work.some(({ from, to }) => from < timeOf(slot + 1) && timeOf(slot) < to);
}

export function withHalfHour(work: Watch[], slot: number, worked: boolean): Watch[] {
  return withPeriod(work, { from: timeOf(slot), to: timeOf(slot + 1) }, worked);
}

/** Makes one period work or rest, and leaves the rest of the day as it is, to the minute. */
export function withPeriod(work: Watch[], { from: start, to: end }: Watch, worked: boolean): Watch[] {
  const around = work.flatMap(({ from, to }) => [
    { from, to: to < start ? to : start },
    { from: from > end ? from : end, to },
  ]);
  const pieces = [...around, ...(worked ? [{ from: start, to: end }] : [])].filter(({ from, to }) => from < to);

  const joined: Watch[] = [];
  for (const piece of pieces.sort((a, b) => a.from.localeCompare(b.from))) {
    const last = joined.at(-1);
    if (last?.to === piece.from) last.to = piece.to;
    else joined.push(piece);
  }
  return joined;
}

export function hoursOf(work: Watch[]): number {
  const inHours = (time: string): number => Number(time.slice(0, 2)) + Number(time.slice(3)) / 60;
  return work.reduce((sum, { from, to }) => sum + inHours(to) - inHours(from), 0);
}

function watches(...hours: [number, number][]): Watch[] {
  return hours.map(([from, to]) => ({ from: timeOf(2 * from), to: timeOf(2 * to) }));
}

export const WATCH_PATTERNS: Record<string, Watch[]> = {
  'Day work, 08–12 and 13–17': watches([8, 12], [13, 17]),
  'Day shift, 06–18': watches([6, 18]),
  'Night shift, 18–06': watches([0, 6], [18, 24]),
  'Six on, from 00 and 12': watches([0, 6], [12, 18]),
  'Six on, from 06 and 18': watches([6, 12], [18, 24]),
  'Four on, 12 to 4': watches([0, 4], [12, 16]),
  'Four on, 4 to 8': watches([4, 8], [16, 20]),
  'Four on, 8 to 12': watches([8, 12], [20, 24]),
  'No work': [],
};
