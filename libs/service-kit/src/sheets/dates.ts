import { DateTime } from 'luxon';

export type DateOrder = 'day-first' | 'month-first';

type Readings = Partial<Record<DateOrder, string>>;

/** With the year first or the month in words, there is only one way to read a date. */
const PLAIN_FORMATS = ['yyyy M d', 'd MMM yyyy', 'd MMMM yyyy', 'MMM d yyyy', 'MMMM d yyyy'];
/** A spreadsheet that is saved as text may give a date its midnight. */
const MIDNIGHT = /[ T]0?0:00(:00)?$/;

function readWith(formats: readonly string[], text: string): string | undefined {
  for (const format of formats) {
    const date = DateTime.fromFormat(text, format, { zone: 'utc', locale: 'en-US' });
    if (date.isValid) return date.toISODate();
  }
  return undefined;
}

function readingsOf(text: string): Readings {
  const spaced = text
    .trim()
    .replace(MIDNIGHT, '')
    .replace(/[\s.,/-]+/g, ' ');
  // Most files have only these, and parsing by format is slow for 100,000 rows. The row's own check tests them.
  const plain = /^\d{4}-\d\d-\d\d$/.test(text) ? text : readWith(PLAIN_FORMATS, spaced);
  return {
    'day-first': plain ?? readWith(['d M yyyy'], spaced),
    'month-first': plain ?? readWith(['M d yyyy'], spaced),
  };
}

/** Reads the dates of one file. 03/04/2026 can mean two days, so the file's other dates decide, or its owner. */
export class DateReader {
  private readonly readings: Map<string, Readings>;
  private readonly order: DateOrder | undefined;

  constructor(texts: readonly string[], stated?: DateOrder) {
    this.readings = new Map([...new Set(texts)].map((text) => [text, readingsOf(text)]));
    const shown = new Set<DateOrder>();
    for (const { 'day-first': dayFirst, 'month-first': monthFirst } of this.readings.values()) {
      if (dayFirst && !monthFirst) shown.add('day-first');
      if (monthFirst && !dayFirst) shown.add('month-first');
    }
    this.order = stated ?? (shown.size === 1 ? [...shown][0] : undefined);
  }

  read(text: string): { value: string } | { error: string; ambiguous?: true } {
    const readings = this.readings.get(text) ?? readingsOf(text);
    const { 'day-first': dayFirst, 'month-first': monthFirst } = readings;

    if (dayFirst && monthFirst && dayFirst !== monthFirst && !this.order) {
      return { error: `${text} could be ${dayFirst} or ${monthFirst}. Say which comes first`, ambiguous: true };
    }
    const value = this.order ? readings[this.order] : (dayFirst ?? monthFirst);
    return value ? { value } : { error: `"${text}" is not a date. Write it as 2026-03-31, or as 31 Mar 2026` };
  }
}
