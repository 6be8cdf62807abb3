import type { ReactElement } from 'react';
import { formatQuantity } from './figures';

/** A business date is the same day everywhere, so it is not shifted into the device's time zone. */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(undefined, { ...options, timeZone: 'UTC' });
}

export function formatDay(date: string): string {
  return formatDate(date, { dateStyle: 'medium' });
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

export function Moment({ at }: { at: string }): ReactElement {
  return (
    <time dateTime={at}>{new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}</time>
  );
}
