import type { Watch } from '@fairlead/contracts';
import { DateTime } from 'luxon';
import { after, datesIn } from '../calendar';
import { HOUR, type Span } from './rest-rule';

const MIDNIGHT = '24:00';

export function inHours(duration: number): string {
  return String(Number((duration / HOUR).toFixed(2)));
}

export function toInstant(time: number): string {
  return new Date(time).toISOString();
}

/** Between instants and the clock on the bulkhead, which keeps the company's time. A day may have 23 or 25 hours. */
export class ShipTime {
  constructor(private readonly zone: string) {}

  at(date: string, time = '00:00'): number {
    if (time === MIDNIGHT) return this.at(after(date, { days: 1 }));
    return DateTime.fromISO(`${date}T${time}`, { zone: this.zone }).toMillis();
  }

  /** Work that ends at midnight belongs to the day that it ends. */
  dayEnding(time: number): string {
    return this.format(time - 1, 'yyyy-MM-dd');
  }

  clockEnding(time: number): string {
    const shown = this.format(time, 'HH:mm');
    return shown === '00:00' ? MIDNIGHT : shown;
  }

  toSpan(date: string, { from, to }: Watch): Span {
    return { start: this.at(date, from), end: this.at(date, to) };
  }

  toWatch({ start, end }: Span): Watch {
    return { from: this.format(start, 'HH:mm'), to: this.clockEnding(end) };
  }

  byDay({ start, end }: Span): { date: string; span: Span }[] {
    return datesIn({ from: this.format(start, 'yyyy-MM-dd'), to: this.dayEnding(end) }).map((date) => ({
      date,
      span: { start: Math.max(start, this.at(date)), end: Math.min(end, this.at(date, MIDNIGHT)) },
    }));
  }

  private format(time: number, pattern: string): string {
    return DateTime.fromMillis(time, { zone: this.zone }).toFormat(pattern);
  }
}
