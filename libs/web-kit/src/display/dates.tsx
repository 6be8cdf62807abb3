import { plainDate } from '@fairlead/contracts';
import type { ReactElement } from 'react';
import { formatQuantity } from './numbers';

/**
 * Dates read as they do in Fairlead's messages, mails and PDFs, whatever the device's language: 31 Dec 2026. A business
 * date is the same day everywhere, so it is not shifted into any time zone.
 */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' }).replace(/Sept\b/, 'Sep');
}

export function formatDay(date: string): string {
  return formatDate(date, { dateStyle: 'medium' });
}

/** For the server's own words, which may hold days as the API writes them. */
export function withDaysInWords(text: string): string {
  return text.replace(
    /(?<![\w-])(\d{4}-\d\d-\d\d)(?: (\d\d:\d\d))?(?![\w-])/g,
    (written, day: string, time?: string) =>
      plainDate.safeParse(day).success ? [formatDay(day), time].filter(Boolean).join(', ') : written,
  );
}

export function formatMonth(month: string, length: 'short' | 'long' = 'long'): string {
  return formatDate(month, { month: length, year: 'numeric' });
}

export function formatDayCount(days: number): string {
  return `${formatQuantity(days)} ${days === 1 ? 'day' : 'days'}`;
}

export function Day({ date }: { date: string }): ReactElement {
  return (
    <time dateTime={date} style={{ whiteSpace: 'nowrap' }}>
      {formatDay(date)}
    </time>
  );
}
