import { DateTime, Info } from 'luxon';
import { type Interpretations, type Reading, TwoWayReader } from './two-ways';

export type DateOrder = 'day-first' | 'month-first';

const MONTHS = Info.months('long', { locale: 'en-US' }).map((month) => month.toLowerCase());
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b/;
const TIME = /[ t](\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)? ?(z|utc|[+-]\d\d:?\d\d)?$/;
const LONGEST = 60;

function dayOf(year = '', month = '', day = ''): string | undefined {
  if (!/^\d{4} \d\d? \d\d?$/.test(`${year} ${month} ${day}`)) return undefined;
  return DateTime.utc(Number(year), Number(month), Number(day)).toISODate() ?? undefined;
}

function daysOf(text: string): Interpretations<DateOrder> {
  const words = text
    .replace(WEEKDAY, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, '')
    .split(/[\s.,/-]+/)
    .filter(Boolean);
  if (words.length !== 3) return {};

  const months = words.map((word) => (word.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(word)) + 1));
  const [first = '', second, third] = words.map((word, at) => (months[at] ? String(months[at]) : word));
  // With the year first or the month in words, there is only one way to read a date.
  const either = (day?: string): Interpretations<DateOrder> => ({ 'day-first': day, 'month-first': day });
  if (months[2]) return {};
  if (first.length === 4) return either(dayOf(first, second, third));
  if (months[0]) return either(months[1] ? undefined : dayOf(third, first, second));
  if (months[1]) return either(dayOf(third, second, first));
  return { 'day-first': dayOf(third, second, first), 'month-first': dayOf(third, first, second) };
}

/** As RFC 3339 has it after the date, with an offset only if one was written. */
function timeOf([, hours = '', minutes = '', seconds = '00', half, zone = '']: RegExpExecArray): string | undefined {
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  if (Number(hours) > (half ? 12 : 23) || minutes > '59' || seconds > '59') return undefined;
  const offset = /^[zu]/.test(zone) ? 'Z' : zone.replace(/(\d\d):?(\d\d)/, '$1:$2');
  return `T${String(hour).padStart(2, '0')}:${minutes}:${seconds}${offset}`;
}

/** A date whose cell has lost its format is a count of days since 1900. These are the years from 1954 to 2118. */
export function isDayCount(text: string): boolean {
  return /^[2-7]\d{4}(\.0+)?$/.test(text);
}

export function dayCounted(text: string): string {
  return DateTime.utc(1899, 12, 30)
    .plus({ days: Number(text) })
    .toFormat('yyyy-MM-dd');
}

/** Spells out the year of 31-Mar-26 or 3/31/26, as the latest with those digits that is not after the given one. */
export function withFullYear(text: string, latestYear: number): string {
  if (text.length > LONGEST) return text;
  const time = TIME.exec(text.toLowerCase())?.index ?? text.length;
  const [, start, digits] = /^(.*[\s.,/-])'?(\d\d)$/.exec(text.slice(0, time)) ?? [];
  if (!start || /\d{4}/.test(start)) return text;
  return `${start}${latestYear - ((latestYear - Number(digits)) % 100)}${text.slice(time)}`;
}

function readingsOf(typed: string): Interpretations<DateOrder> {
  if (typed.length > LONGEST) return {};
  const text = typed.toLowerCase().replace(/\s+/g, ' ');
  const clock = TIME.exec(text);
  if (!clock) return daysOf(text);

  const time = timeOf(clock);
  const { 'day-first': dayFirst, 'month-first': monthFirst } = time ? daysOf(text.slice(0, clock.index)) : {};
  return { 'day-first': dayFirst && `${dayFirst}${time}`, 'month-first': monthFirst && `${monthFirst}${time}` };
}

/** Reads the dates of one file. 03/04/2026 can mean two days, so the file's other dates decide, or its owner. */
export class DateReader extends TwoWayReader<DateOrder> {
  constructor(stated?: DateOrder) {
    super(['day-first', 'month-first'], readingsOf, stated);
  }

  /** The day, followed by the time of day if one was written. */
  readMoment(text: string): Reading {
    const [value, other] = this.meaningsOf(text);
    if (other) return { error: `${text} could be ${value} or ${other}. Say which comes first`, open: 'dates' };
    if (value) return { value };
    return { error: `"${text}" is not a date. Write it with its year, such as 31 Mar 2026` };
  }

  /** A time of day is left out, unless its zone could make it another day here. */
  readDay(text: string): Reading {
    const reading = this.readMoment(text);
    if (!('value' in reading)) return reading;
    const [day, time = ''] = String(reading.value).split('T');
    if (/[Z+-]/.test(time) && time !== '00:00:00Z') return { error: `"${text}" has a time zone. Give the day alone` };
    return { value: day };
  }
}
