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
