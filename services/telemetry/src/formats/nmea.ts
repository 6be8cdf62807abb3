import { messageOf } from '@fairlead/service-kit';
import type { ParsedMessage } from './parsed-message';
import { readSentence, type Sentence } from './nmea-sentence';

const POSITIONS_WITHOUT_DATE = ['GGA', 'GLL'];

/** A sentence with no date takes the time of the dated one before it, or of the message's first. */
export function readNmea(payload: string, parsed: ParsedMessage): void {
  const sentences = readLines(payload, parsed);
  const hasDatedFix = sentences.some(({ type, at, values }) => type === 'RMC' && at !== undefined && values.length > 0);
  const useful = sentences.filter(
    ({ type, at }) => !(hasDatedFix && at === undefined && POSITIONS_WITHOUT_DATE.includes(type)),
  );

  const first = useful.find(({ at }) => at !== undefined);
  const byTime = new Map<number | undefined, Map<string, unknown>[]>();
  let time: number | undefined;
  for (const { at, values } of first ? [first, ...useful.filter((each) => each !== first)] : useful) {
    time = at ?? time;
    const rounds = byTime.get(time) ?? [];
    byTime.set(time, rounds);
    join(rounds, values);
  }

  for (const [at, rounds] of byTime) {
    rounds.forEach((values, round) => parsed.add(at === undefined ? at : at + round, Object.fromEntries(values)));
  }
}

function readLines(payload: string, parsed: ParsedMessage): Sentence[] {
  const lines = payload.split(/[\r\n]+/).map((line) => line.trim());
  return lines.filter(Boolean).flatMap((line) => {
    try {
      const sentence = readSentence(line);
      if (sentence.fault) parsed.faults.push({ ...sentence.fault, excerpt: line });
      return [sentence];
    } catch (error) {
      parsed.malformed(messageOf(error), line);
      return [];
    }
  });
}

/** A compass speaks many times between two fixes. A key's new value starts a round, stored a millisecond later. */
function join(rounds: Map<string, unknown>[], values: Sentence['values']): void {
  const last = rounds.at(-1);
  if (last && values.every(([key, value]) => (last.get(key) ?? value) === value)) {
    values.forEach(([key, value]) => last.set(key, value));
  } else {
    rounds.push(new Map(values));
  }
}
