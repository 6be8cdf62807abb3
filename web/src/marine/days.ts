const DAY_MS = 86_400_000;

export interface Days {
  from: string;
  to: string;
}

/** All sums are in UTC, where every day is as long as the next. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysFrom(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Where some days lie on a bar that spans a range, as CSS. */
export function placeOn(range: Days, { from, to }: Days): { left: string; width: string } {
  const length = daysFrom(range.from, range.to) + 1;
  const start = Math.max(0, daysFrom(range.from, from));
  const end = Math.min(length, daysFrom(range.from, to) + 1);
  return { left: `${(100 * start) / length}%`, width: `${(100 * Math.max(0, end - start)) / length}%` };
}
