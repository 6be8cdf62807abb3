import type { ProblemKind } from '@fairlead/contracts';
import type { Fault, ParsedMessage, Sample, Values } from '../formats/parsed-message';

const MAX_EXCERPT_LENGTH = 2000;
const MAX_REASONS_KEPT = 10;

/** A device's messages: all, the malformed ones, and those with something set aside. Then what they last told of its clock. */
export type Tally = [messages: number, malformed: number, setAside: number, clockAheadSeconds?: number | null];

/** A message as it came. */
export interface RawMessage {
  topic: string;
  payload: string;
  /** Where there are bytes behind the text, which may be no UTF-8. */
  raw?: Buffer;
}

export interface ReadingRow {
  device: string;
  at: number;
  data: Values;
}

export interface UnreadRow {
  device_id: string | null;
  topic: string;
  reason: string;
  base64: string;
}

export interface ProblemRow {
  device_id: string;
  kind: ProblemKind;
  topic: string;
  reason: string;
  excerpt: string;
}

/** Cuts a sender's text short, and replaces what PostgreSQL can't hold. */
function storable(text: string, length: number): string {
  return text.slice(0, length).replace(/[\0\p{Cs}]/gu, '\uFFFD');
}

/** A message with a thousand faults of one kind is shown once, with their number. */
export function summaryOf(faults: readonly Fault[]): Fault[] {
  const byReason = new Map<string, Fault[]>();
  for (const fault of faults) {
    const alike = byReason.get(fault.reason);
    if (alike) alike.push(fault);
    else if (byReason.size < MAX_REASONS_KEPT) byReason.set(fault.reason, [fault]);
  }
  return [...byReason].map(([reason, alike]) => ({
    kind: alike[0]?.kind ?? 'malformed',
    reason: storable(alike.length > 1 ? `${reason} (${alike.length} times).` : `${reason}.`, 500),
    excerpt: storable(alike.map(({ excerpt }) => excerpt).join('\n'), MAX_EXCERPT_LENGTH),
  }));
}

/** What one commit stores. */
export class Batch {
  readonly tallies = new Map<string, Tally>();
  readonly problems: ProblemRow[] = [];
  readonly unread: UnreadRow[] = [];
  private readonly samples = new Map<string, Map<number, Values>>();

  addMessage(deviceId: string, topic: string, { samples, faults, clockAheadSeconds }: ParsedMessage): void {
    const tally = this.tallyOf(deviceId);
    const knewOfClock = Boolean(tally[3]);
    tally[0] += 1;
    tally[3] = clockAheadSeconds ?? tally[3];
    this.addSamples(deviceId, samples);
    if (faults.length === 0) return;
    this.addFaults(deviceId, topic, knewOfClock ? faults.filter(({ kind }) => kind !== 'clock') : faults);
  }

  addFaults(deviceId: string, topic: string, faults: readonly Fault[]): void {
    const tally = this.tallyOf(deviceId);
    if (faults.some(({ kind }) => kind === 'malformed' || kind === 'oversized')) tally[1] += 1;
    if (faults.some(({ kind }) => kind === 'set-aside')) tally[2] += 1;
    for (const fault of summaryOf(faults)) {
      this.problems.push({ ...fault, device_id: deviceId, topic: storable(topic, 200) });
    }
  }

  /** The sender forgets a message once it is acknowledged, so if any part did not become a reading, all of it is kept. */
  keepIfUnread(deviceId: string | null, { topic, payload, raw }: RawMessage, faults: readonly Fault[]): void {
    const fault = faults.find(({ kind }) => kind !== 'clock');
    if (!fault) return;
    this.unread.push({
      device_id: deviceId,
      topic: storable(topic, 200),
      reason: storable(`${fault.reason}.`, 500),
      base64: (raw ?? Buffer.from(payload)).toString('base64'),
    });
  }

  /** Of two values for one key and time, the first stands, here as in the table. */
  addSamples(deviceId: string, samples: readonly Sample[]): void {
    const byTime = this.samples.get(deviceId) ?? new Map<number, Values>();
    this.samples.set(deviceId, byTime);
    for (const { at, values } of samples) {
      const earlier = byTime.get(at);
      byTime.set(at, earlier ? { ...values, ...earlier } : values);
    }
  }

  get times(): number[] {
    return [...this.samples.values()].flatMap((byTime) => [...byTime.keys()]);
  }

  get rows(): ReadingRow[] {
    const rows: ReadingRow[] = [];
    this.samples.forEach((byTime, device) => byTime.forEach((data, at) => rows.push({ device, at, data })));
    return rows;
  }

  private tallyOf(deviceId: string): Tally {
    const tally = this.tallies.get(deviceId) ?? [0, 0, 0];
    this.tallies.set(deviceId, tally);
    return tally;
  }
}
