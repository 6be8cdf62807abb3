import { daysBetween, gapsIn, type Period } from '@fairlead/service-kit';

export function lengthOf({ from, to }: Period): number {
  return daysBetween(from, to) + 1;
}

export function latest(first: string, ...others: (string | null | undefined)[]): string {
  return others.reduce<string>((found, date) => (date && date > found ? date : found), first);
}

export function earliest(first: string, ...others: (string | null | undefined)[]): string {
  return others.reduce<string>((found, date) => (date && date < found ? date : found), first);
}

/** What has not begun yet has no days to bill. */
export function unbilledDays(span: Period, billed: readonly Period[]): Period[] {
  return span.from <= span.to ? gapsIn(billed, span) : [];
}
