import { DateTime } from 'luxon';

/** The month is a word, so that no reader takes it for the day. */
export function printedDay(date: string): string {
  return DateTime.fromISO(date, { locale: 'en' }).toFormat('d LLL yyyy');
}

/** A period as it ends a sentence. */
export function during({ from, to }: { from: string; to: string }): string {
  return from === to ? `on ${printedDay(from)}` : `from ${printedDay(from)} to ${printedDay(to)}`;
}
