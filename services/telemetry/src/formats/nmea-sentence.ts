import { Parser } from '@signalk/nmea0183-signalk';
import { DateTime } from 'luxon';
import { keysOf } from './signal-k';

export interface Sentence {
  type: string;
  /** Only RMC and ZDA carry a date. */
  at?: number;
  values: [string, unknown][];
}

interface Layout {
  /** The fields, counted from 1, that hold a number or nothing. */
  numbers: number[];
  /** The parser reads some empty fields as zero. So a path that matches is taken only if one of these is filled. */
  needs?: [RegExp, number[]][];
  /** A field, and what it holds when the sentence is valid. */
  status?: [number, RegExp];
  /** The first of a position's four fields. */
  position?: number;
}

const layouts: Record<string, Layout | undefined> = {
  RMC: { numbers: [1, 3, 5, 7, 8, 9, 10], status: [2, /^A$/], position: 3 },
  GGA: { numbers: [2, 4], status: [6, /^[1-9]$/], position: 2 },
  GLL: { numbers: [1, 3], status: [6, /^A$/], position: 1 },
  ZDA: { numbers: [1, 2, 3, 4] },
  VTG: {
    numbers: [1, 3, 5, 7],
    status: [9, /^[^N]?$/],
    needs: [
      [/True$/, [1]],
      [/Magnetic$/, [3]],
      [/speed/, [5, 7]],
    ],
  },
  VHW: { numbers: [1, 3, 5, 7] },
  HDG: { numbers: [1, 2, 4] },
  HDM: { numbers: [1] },
  HDT: { numbers: [1] },
  DBT: { numbers: [1, 3, 5] },
  DPT: { numbers: [1, 2] },
  MTW: { numbers: [1] },
  MWD: { numbers: [1, 3, 5, 7] },
  MWV: {
    numbers: [1, 3],
    status: [5, /^A$/],
    needs: [
      [/angle/, [1]],
      [/speed/, [3]],
    ],
  },
  RPM: { numbers: [2, 3], status: [5, /^A$/], needs: [[/revolutions/, [3]]] },
};

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)$/;
/** In a sentence of any type, a field of digits, points and signs is meant as a number. */
const MEANT_AS_NUMBER = /^(?=.*\d)[\d.+-]+$/;
const WHOLE_POSITION = /^\d{2}[0-5]\d(\.\d*)?,[NS],\d{2,3}[0-5]\d(\.\d*)?,[EW]$/;
const NOT_A_READING = /^navigation\.(gnss|datetime|magneticVariation)|Transducer(?<!belowTransducer)$|ToKeel$/;

// The checksum is optional in NMEA 0183.
const parsers = { checked: new Parser(), unchecked: new Parser({ validateChecksum: false }) };

/** Reads one line into Signal K's paths and SI units. It throws for a line that is broken. */
export function readSentence(line: string): Sentence {
  const text = line.replace(/^\\[^\\]*\\/, '');
  if (!/^[$!][A-Z\d]{3,}[,*]/.test(text)) throw new Error('This is no NMEA 0183 sentence');
  const fields = text.split('*', 1).join().split(',');
  const type = text.startsWith('$P') ? 'proprietary' : text.slice(3, 6);
  // These tell of other ships, or in a maker's own way.
  if (text.startsWith('!') || type === 'proprietary') return { type, values: [] };

  const layout = layouts[type];
  const broken = fields.find(
    (field, index) => field && !NUMBER.test(field) && (layout?.numbers.includes(index) || MEANT_AS_NUMBER.test(field)),
  );
  if (broken) throw new Error(`${type} holds the malformed number ${broken}`);
  if (!layout) return { type, values: [] };

  const parsed = parse(text);
  if (layout.status && !layout.status[1].test(fields[layout.status[0]] ?? '')) return { type, values: [] };

  const values = parsed
    .filter(({ path }) => !NOT_A_READING.test(path) && wasSent(path, layout, fields))
    .flatMap(({ path, value }) => keysOf(path, value))
    // Converting the unit adds digits that no instrument measured.
    .flatMap(([key, value]): [string, number][] =>
      typeof value === 'number' ? [[key, Number(value.toFixed(7))]] : [],
    );
  return { type, at: timeOf(type, fields), values };
}

function wasSent(path: string, { needs = [], position = 0 }: Layout, fields: string[]): boolean {
  if (path === 'navigation.position') return WHOLE_POSITION.test(fields.slice(position, position + 4).join());
  return needs.every(([paths, places]) => !paths.test(path) || places.some((place) => fields[place]));
}

function parse(text: string): { path: string; value: unknown }[] {
  try {
    const delta = parsers[text.includes('*') ? 'checked' : 'unchecked'].parse(text);
    return delta?.updates.flatMap(({ values }) => values) ?? [];
  } catch (cause) {
    throw new Error('The sentence is damaged, or its checksum is wrong', { cause });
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
