import type { ReactElement } from 'react';

/** A business date is the same day everywhere, so it is not shifted into the device's time zone. */
export function formatDay(date: string): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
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
