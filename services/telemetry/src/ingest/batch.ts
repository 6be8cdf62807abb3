import type { ProblemKind } from '@fairlead/contracts';
import type { Fault, Findings, Sample, Values } from '../formats/findings';

const MAX_EXCERPT_LENGTH = 2000;
const MAX_REASONS_KEPT = 10;

/** A device's messages: all of them, the malformed ones, and those with something set aside. */
export type Tally = [messages: number, malformed: number, setAside: number];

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
  private readonly samples = new Map<string, Map<number, Values>>();

  addMessage(deviceId: string, topic: string, { samples, faults }: Findings): void {
    const tally = this.tallies.get(deviceId) ?? [0, 0, 0];
    this.tallies.set(deviceId, tally);
    tally[0] += 1;
    this.addSamples(deviceId, samples);
    if (faults.length === 0) return;

    if (faults.some(({ kind }) => kind !== 'set-aside')) tally[1] += 1;
    if (faults.some(({ kind }) => kind === 'set-aside')) tally[2] += 1;
    for (const fault of summaryOf(faults)) {
      this.problems.push({ ...fault, device_id: deviceId, topic: storable(topic, 200) });
    }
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

  get rows(): { device: string; at: number; data: Values }[] {
    return [...this.samples].flatMap(([device, byTime]) => Array.from(byTime, ([at, data]) => ({ device, at, data })));
  }
}
