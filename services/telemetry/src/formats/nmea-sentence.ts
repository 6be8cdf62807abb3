import { Parser } from '@signalk/nmea0183-signalk';
import { DateTime } from 'luxon';
import type { Fault } from './parsed-message';
import { type Layout, layouts } from './nmea-layouts';
import { measurementsIn } from './nmea-transducers';
import { keysOf } from './signal-k';
import { readTime } from './times';

export interface Sentence {
  type: string;
  /** From its own date, which only RMC and ZDA carry, or else from its tag block. */
  at?: number;
  values: [string, unknown][];
  /** Why it, or a part of it, was not read. */
  fault?: Pick<Fault, 'kind' | 'reason'>;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)$/;
/** In a sentence of any type, a field of digits, points and signs is meant as a number. */
const MEANT_AS_NUMBER = /^(?=.*\d)[\d.+-]+$/;
const WHOLE_POSITION = /^\d{2}[0-5]\d(\.\d*)?,[NS],\d{2,3}[0-5]\d(\.\d*)?,[EW]$/;
const NOT_A_READING = /^navigation\.(gnss|datetime|magneticVariation)|Transducer(?<!belowTransducer)$|ToKeel$/;

const BEARING = /\.(heading|courseOverGround|direction)/;
/** RMC, GLL and VTG say by a letter that a fix is simulated or typed in, and GGA by a digit. */
const MADE_UP = /^[SM78]$/;
/** Sentences may leave out their last fields, and none that is read has more than this. */
const MOST_FIELDS = 15;

const parser = new Parser({ validateChecksum: false });

/** Reads one line into Signal K's paths and SI units. It throws for a line that is broken. */
export function readSentence(line: string): Sentence {
  const start = line.startsWith('\\') ? line.lastIndexOf('\\') + 1 : 0;
  const taggedAt = timeInTags(line.slice(0, start));
  const sentence = readUntagged(line.slice(start));
  return { ...sentence, at: sentence.at ?? taggedAt };
}

function readUntagged(text: string): Sentence {
  if (!/^[$!][A-Z\d]{3,}[,*]/.test(text)) throw new Error('This is no NMEA 0183 sentence');
  const given = text.split('*', 1).join().split(',');
  const type = text.startsWith('$P') ? 'proprietary' : text.slice(3, 6);
  // These tell of other ships, or in a maker's own way.
  if (text.startsWith('!') || type === 'proprietary') return { type, values: [] };

  const layout = layouts[type];
  if (type === 'XDR') return readTransducers(text, given);
  const broken = given.find(
    (field, index) => field && !NUMBER.test(field) && (layout?.numbers.includes(index) || MEANT_AS_NUMBER.test(field)),
  );
  if (broken) throw new Error(`${type} holds the malformed number ${broken}`);
  if (!layout) return { type, values: [] };

  assertChecksum(text.slice(1));
  const padded = Array.from({ length: Math.max(MOST_FIELDS, given.length) }, (_, index) => given[index] ?? '');
  return readFields(type, layout, layout.restate?.(padded) ?? given);
}

function readFields(type: string, layout: Layout, fields: string[]): Sentence {
  const mode = layout.mode ? (fields[layout.mode] ?? '') : '';
  if (MADE_UP.test(mode)) {
    return { type, values: [], fault: { kind: 'set-aside', reason: 'The fix is simulated, or was typed in' } };
  }
  const isVoid = mode === 'N' || (layout.status && !layout.status[1].test(fields[layout.status[0]] ?? ''));
  if (isVoid) return { type, values: [] };

  const values = parse(fields.join())
    .filter(({ path }) => !NOT_A_READING.test(path) && wasSent(path, layout, fields))
    .flatMap(({ path, value }) => keysOf(path, value))
    .flatMap(([key, value]): [string, number][] =>
      typeof value === 'number' ? [[key, rounded(BEARING.test(key) ? withinCircle(value) : value)]] : [],
    );
  return { type, at: timeOf(type, fields), values };
}

/** Each transducer is an instrument of its own, so one that fails costs only its own value. */
function readTransducers(text: string, fields: string[]): Sentence {
  assertChecksum(text.slice(1));
  const measurements = measurementsIn(fields);
  const broken = measurements.find(({ field }) => !NUMBER.test(field));
  return {
    type: 'XDR',
    values: measurements
      .filter(({ field }) => NUMBER.test(field))
      .map(({ key, field, toSi }) => [key, rounded(toSi(Number(field)))]),
    fault: broken && { kind: 'malformed', reason: `XDR holds the malformed number ${broken.field}` },
  };
}

/** Converting the unit adds digits that no instrument measured. */
function rounded(value: number): number {
  return Number(value.toFixed(7));
}

/** A variation takes a heading past north, to 361 or -1 degrees, and some compasses call north 360. */
function withinCircle(radians: number): number {
  const degrees = Number(((radians * 180) / Math.PI).toFixed(4));
  return ((((degrees % 360) + 360) % 360) * Math.PI) / 180;
}

/** The checksum is optional in NMEA 0183. */
function assertChecksum(text: string): void {
  const [content = '', checksum] = text.split('*');
  if (checksum === undefined || parseInt(checksum, 16) === Buffer.from(content).reduce((sum, byte) => sum ^ byte, 0))
    return;
  throw new Error('The sentence is damaged, or its checksum is wrong');
}

/** A logger puts the time at which it heard a sentence before it, as in `\s:bridge,c:1767225600*hh\`. */
function timeInTags(tags: string): number | undefined {
  const blocks = tags.split('\\').filter(Boolean);
  blocks.forEach(assertChecksum);
  const given = blocks.map((block) => /(?:^|,)c:([^,*]+)/.exec(block)?.[1]).find(Boolean);
  const at = readTime(given);
  if (given && at === undefined) throw new Error('The tag block holds no real time');
  return at;
}

function wasSent(path: string, { needs = [], position = 0 }: Layout, fields: string[]): boolean {
  if (path === 'navigation.position') return WHOLE_POSITION.test(fields.slice(position, position + 4).join());
  return needs.every(([paths, places]) => !paths.test(path) || places.some((place) => fields[place]));
}

function parse(text: string): { path: string; value: unknown }[] {
  try {
    const delta = parser.parse(text);
    return delta?.updates.flatMap(({ values }) => values) ?? [];
  } catch (cause) {
    throw new Error('The sentence is damaged', { cause });
  }
}

/** The parser puts today in the place of a missing date, so the date is read here. */
function timeOf(type: string, fields: string[]): number | undefined {
  const time = fields[1];
  const date = { RMC: fields[9]?.match(/../g), ZDA: fields.slice(2, 5) }[type];
  if (!time || !date?.every(Boolean)) return undefined;

  const [day = '', month = '', year = ''] = date;
  // A receiver with no fix yet starts from 1980, the first year of GPS.
  const century = year.length > 2 ? '' : year >= '80' ? '19' : '20';
  const at = DateTime.fromISO(`${century}${year}${month}${day}T${time}Z`);
  if (!at.isValid) throw new Error(`${type} holds no real date and time`);
  return at.toMillis();
}
