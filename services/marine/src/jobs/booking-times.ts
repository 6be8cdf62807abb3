import { printedDay } from '@fairlead/contracts';
import { after, dateAt, type Period, refused } from '@fairlead/service-kit';
import { DateTime } from 'luxon';

export interface Span {
  startsAt: string;
  endsAt: string;
}

/** From the midnight that begins the first day to the one that ends the last. */
export function spanOf({ from, to }: Period, zone: string): Span {
  const midnight = (date: string): string => DateTime.fromISO(date, { zone }).toJSDate().toISOString();
  return { startsAt: midnight(from), endsAt: midnight(after(to, { days: 1 })) };
}

/** A booking that ends at midnight does not touch the day that begins then. */
export function withItsDays({ startsAt, endsAt }: Span, zone: string): Span & { firstDay: string; lastDay: string } {
  const lastMoment = new Date(Date.parse(endsAt) - 1).toISOString();
  return { startsAt, endsAt, firstDay: dateAt(startsAt, zone), lastDay: dateAt(lastMoment, zone) };
}

/** One may begin at the very time that another ends. */
export function overlap(a: Span, b: Span): boolean {
  return a.startsAt < b.endsAt && b.startsAt < a.endsAt;
}

export function spanInWords({ startsAt, endsAt }: Span, zone: string): string {
  const words = (at: string): string => DateTime.fromISO(at, { zone, locale: 'en' }).toFormat('d LLL yyyy HH:mm');
  return `from ${words(startsAt)} to ${words(endsAt)}`;
}

export function assertWithinJob(booking: Span, days: Period, zone: string, field: string): void {
  const whole = spanOf(days, zone);
  const outside = `The job runs from ${printedDay(days.from)} to ${printedDay(days.to)}. Keep the booking within that.`;
  if (booking.startsAt < whole.startsAt || booking.startsAt >= whole.endsAt) {
    throw refused('outside-job', outside, `${field}.startsAt`);
  }
  if (booking.endsAt > whole.endsAt) throw refused('outside-job', outside, `${field}.endsAt`);
  if (booking.endsAt <= booking.startsAt) {
    throw refused('ends-before-start', 'The booking must end after it begins.', `${field}.endsAt`);
  }
}
