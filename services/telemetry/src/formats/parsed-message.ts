import { MAX_KEY_LENGTH, type ProblemKind, type ReadingValue } from '@fairlead/contracts';
import { Duration } from 'luxon';
import { CLOCK_TOLERANCE_MS, endOf, moveBack, runsOf } from './fast-clock';
import { numberIn } from './values';

const EARLIEST = Date.UTC(2000, 0, 1);
const LATEST = Date.UTC(10_000, 0, 1);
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
  /** The same for samples from a fast clock, but those that are sent again get the time that they got before. */
  stampOnce: (run: readonly Sample[]) => number;
  receivedAt: number;
  /** Readings from before this time are no longer kept. */
  keptFrom: number;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What a message holds for one device. Every format passes through here, so the same rules hold for all. */
export class ParsedMessage {
  readonly samples: Sample[] = [];
  readonly faults: Fault[] = [];
  /** The samples that brought their own time. */
  readonly timed: Sample[] = [];
  /** How far the device's clock is ahead: 0 within the tolerance, and null if the message does not tell. */
  clockAheadSeconds: number | null = null;

  constructor(private readonly arrival: Arrival) {}

  malformed(reason: string, excerpt: string): void {
    this.faults.push({ kind: 'malformed', reason, excerpt });
  }

  setAside(reason: string, excerpt: string): void {
    this.faults.push({ kind: 'set-aside', reason, excerpt });
  }

  /** Nested objects become keys such as `engine.rpm`. A number in quotes is a number, unless `keepsText`. */
  add(at: number | undefined, given: Record<string, unknown>, { keepsText = false } = {}): void {
    const values: Values = {};
    this.collect(values, given, '', { depth: 1, keepsText });
    this.dropDoubtfulPosition(values);
    if (Object.keys(values).length === 0) return;

    const objection = at === undefined ? undefined : this.objectionTo(at);
    if (objection) return this.setAside(objection, JSON.stringify({ ts: at, values }));
    const sample = { at: at ?? this.arrival.stamp(), values };
    this.samples.push(sample);
    if (at !== undefined) this.timed.push(sample);
  }

  /**
   * Nothing is measured after it arrives, so once the message is read, what a fast clock timed is moved back. Left in
   * the future, it would stand as the latest value, and alarms and meters would pass over all that came after it.
   */
  correctClock(): void {
    const { receivedAt, stampOnce } = this.arrival;
    if (this.timed.length > 0) this.clockAheadSeconds = 0;
    const isAhead = (at: number): boolean => at > receivedAt + CLOCK_TOLERANCE_MS;
    if (!this.timed.some(({ at }) => isAhead(at))) return;

    const ahead = runsOf(this.timed).filter((run) => isAhead(endOf(run)));
    const claimed = endOf(ahead.flat());
    this.clockAheadSeconds = Math.round((claimed - receivedAt) / 1000);
    const minutes = Math.round(this.clockAheadSeconds / 60);
    const lead = Duration.fromObject({ minutes }, { locale: 'en' }).shiftTo('days', 'hours', 'minutes').removeZeros();
    const reason = `The device's clock is ${lead.toHuman()} fast. Its readings are kept, and timed by their arrival`;
    this.faults.push({ kind: 'clock', reason, excerpt: `It gave the time ${new Date(claimed).toISOString()}` });
    for (const run of ahead) moveBack(run, stampOnce(run));
  }

  private objectionTo(at: number): string | undefined {
    if (at < EARLIEST) return "Its time is before 2000. Check the device's clock";
    if (at >= LATEST) return "Its time is after 9999. Check the device's clock";
    return at < this.arrival.keptFrom ? 'Its time is further back than readings are kept' : undefined;
  }

  private collect(
    values: Values,
    given: Record<string, unknown>,
    prefix: string,
    { depth, keepsText }: { depth: number; keepsText: boolean },
  ): void {
    for (const name of Object.keys(given)) {
      const [key, value] = [prefix + name.trim(), given[name]];
      if (value === null || value === undefined || value === '') continue;

      if (key === '' || key === '__proto__' || key.length > MAX_KEY_LENGTH || UNFIT_IN_KEY.test(key)) {
        this.setAside(`A key must be printable text of 1 to ${MAX_KEY_LENGTH} characters`, JSON.stringify(key));
      } else if (typeof value === 'string' && !keepsText) {
        this.keep(values, key, numberIn(value) ?? value);
      } else if (!isRecord(value)) {
        this.keep(values, key, Array.isArray(value) ? JSON.stringify(value) : (value as ReadingValue));
      } else if (depth < MAX_NESTING) {
        this.collect(values, value, `${key}.`, { depth: depth + 1, keepsText });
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
