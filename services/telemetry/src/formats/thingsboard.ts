import { isRecord, type ParsedMessage } from './parsed-message';
import { readTime } from './times';

/** ThingsBoard's gateway adds `metadata` about the message's own way. */
const ENVELOPE = ['ts', 'values', 'metadata'];

function pick(entry: Record<string, unknown>, keys: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(keys.map((key) => [key, entry[key]]));
}

/** `{"rpm":720}`, `{"ts":1767225600000,"values":{"rpm":720}}`, or an array of those. */
export function readTelemetry(payload: unknown, parsed: ParsedMessage): void {
  for (const entry of Array.isArray(payload) ? (payload as unknown[]) : [payload]) {
    if (!isRecord(entry)) {
      parsed.malformed('Send an object of values, such as {"rpm":720}', JSON.stringify(entry));
    } else if (isRecord(entry.values)) {
      const beside = Object.keys(entry).filter((key) => !ENVELOPE.includes(key));
      const values = beside.length > 0 ? { ...pick(entry, beside), ...entry.values } : entry.values;
      readTimed(entry.ts, values, parsed);
    } else if ('ts' in entry && 'values' in entry) {
      parsed.malformed('"values" must be an object, such as {"rpm":720}', JSON.stringify(entry));
    } else {
      parsed.add(undefined, entry);
    }
  }
}

/** Attributes are readings that are timed by their arrival. Their text stays text, as firmware `"1.10"` must. */
export function readAttributes(payload: unknown, parsed: ParsedMessage): void {
  for (const entry of Array.isArray(payload) ? (payload as unknown[]) : [payload]) {
    if (isRecord(entry)) parsed.add(undefined, entry, { keepsText: true });
    else parsed.malformed('Send an object of attributes, such as {"firmware":"1.10"}', JSON.stringify(entry));
  }
}

function readTimed(ts: unknown, values: Record<string, unknown>, parsed: ParsedMessage): void {
  const at = readTime(ts);
  if (at !== undefined || ts === undefined || ts === null) parsed.add(at, values);
  else parsed.malformed('"ts" must count milliseconds or seconds since 1970', JSON.stringify({ ts, values }));
}
