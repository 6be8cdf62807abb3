import { MAX_KEY_LENGTH, type ProblemKind, type ReadingValue } from '@fairlead/contracts';

const EARLIEST = Date.UTC(2000, 0, 1);
/** A device's clock may run this far ahead of ours. */
const CLOCK_TOLERANCE_MS = 120_000;
const MAX_TEXT_LENGTH = 1000;
const MAX_NESTING = 8;
/** Any number of values this large can be summed without overflow. */
const MAX_MAGNITUDE = 1e100;

const UNFIT_IN_KEY = /[\p{Cc}\p{Cs}]/u;
const UNFIT_IN_TEXT = /[\0\p{Cs}]/u;

export type Values = Record<string, ReadingValue>;

/** What one device measured at one time, in milliseconds. */
export interface Sample {
  at: number;
  values: Values;
}

export interface Fault {
  kind: ProblemKind;
  reason: string;
  /** The part of the message that is at fault. */
  excerpt: string;
}

export interface Arrival {
  /** A time for values that bring none. No two calls give the same, so that such values never collide. */
  stamp: () => number;
  receivedAt: number;
  /** Readings from before this time are no longer kept. */
  keptFrom: number;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What a message holds for one device. Every format passes through here, so the same rules hold for all. */
export class Findings {
  readonly samples: Sample[] = [];
  readonly faults: Fault[] = [];

  constructor(private readonly arrival: Arrival) {}

  malformed(reason: string, excerpt: string): void {
    this.faults.push({ kind: 'malformed', reason, excerpt });
  }

  setAside(reason: string, excerpt: string): void {
    this.faults.push({ kind: 'set-aside', reason, excerpt });
  }

  /** Nested objects become keys such as `engine.rpm`. */
  add(at: number | undefined, given: Record<string, unknown>): void {
    const values: Values = {};
    this.collect(values, given, '', 1);
    this.dropDoubtfulPosition(values);
    if (Object.keys(values).length === 0) return;

    const objection = at === undefined ? undefined : this.objectionTo(at);
    if (objection) this.setAside(objection, JSON.stringify({ ts: at, values }));
    else this.samples.push({ at: at ?? this.arrival.stamp(), values });
  }

  private objectionTo(at: number): string | undefined {
    const { receivedAt, keptFrom } = this.arrival;
    if (at > receivedAt + CLOCK_TOLERANCE_MS) return "Its time is in the future. Check the device's clock";
    if (at < EARLIEST) return "Its time is before 2000. Check the device's clock";
    return at < keptFrom ? 'Its time is further back than readings are kept' : undefined;
  }

  private collect(values: Values, given: Record<string, unknown>, prefix: string, depth: number): void {
    for (const name of Object.keys(given)) {
      const [key, value] = [prefix + name.trim(), given[name]];
      if (value === null || value === undefined || value === '') continue;

      if (key === '' || key === '__proto__' || key.length > MAX_KEY_LENGTH || UNFIT_IN_KEY.test(key)) {
        this.setAside(`A key must be printable text of 1 to ${MAX_KEY_LENGTH} characters`, JSON.stringify(key));
      } else if (!isRecord(value)) {
        this.keep(values, key, Array.isArray(value) ? JSON.stringify(value) : (value as ReadingValue));
      } else if (depth < MAX_NESTING) {
        this.collect(values, value, `${key}.`, depth + 1);
      } else {
        this.setAside(`Values may be nested ${MAX_NESTING} deep at most`, key);
      }
    }
  }

  private keep(values: Values, key: string, value: ReadingValue): void {
    if (typeof value === 'number' && !(Math.abs(value) <= MAX_MAGNITUDE)) {
      this.setAside(`${key} is no number that can be stored`, `${key}: ${value}`);
    } else if (typeof value === 'string' && (value.length > MAX_TEXT_LENGTH || UNFIT_IN_TEXT.test(value))) {
      this.setAside(`${key} must be valid text of at most ${MAX_TEXT_LENGTH} characters`, JSON.stringify(value));
    } else {
      values[key] = value;
    }
  }

  private dropDoubtfulPosition(values: Values): void {
    const { latitude, longitude } = values;
    const objection = objectionToPosition(latitude, longitude);
    if (!objection) return;

    this.setAside(objection, JSON.stringify({ latitude, longitude }));
    delete values.latitude;
    delete values.longitude;
  }
}

function objectionToPosition(latitude?: ReadingValue, longitude?: ReadingValue): string | undefined {
  if (typeof latitude !== typeof longitude) return 'Half a position is none. Send latitude and longitude together';
  if (typeof latitude !== 'number' || typeof longitude !== 'number') return undefined;
  if (latitude === 0 && longitude === 0) return 'The position 0, 0 is what a receiver sends when it has no fix';
  return Math.abs(latitude) > 90 || Math.abs(longitude) > 180 ? 'The position is not on the globe' : undefined;
}
