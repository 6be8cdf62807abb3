import { MAX_MESSAGE_BYTES, type MessageFormat, name as deviceName, topics } from '@fairlead/contracts';
import { isRecord, type ParsedMessage } from './parsed-message';
import { readNmea } from './nmea';
import { readSignalK } from './signal-k';
import { readAttributes, readTelemetry } from './thingsboard';
import { parseJson } from './values';

/** ThingsBoard's clients publish these beside their readings. They hold nothing to keep, and are no fault. */
const HOUSEKEEPING =
  /^(v1\/gateway\/(connect|disconnect)$|v1\/(gateway|devices\/me)\/(attributes\/request|rpc|claim)|v2\/(a\/req|r)\/)/;

const formats = new Map<string, MessageFormat>([
  ...Object.entries(topics).map(([format, topic]) => [topic, format as MessageFormat] as const),
  ['v2/t', 'telemetry'],
  ['v2/t/j', 'telemetry'],
  ['v2/a', 'attributes'],
  ['v2/a/j', 'attributes'],
]);

/** A name in a gateway's message, and how to read what was sent for it. */
export type Named = [name: string, readInto: (parsed: ParsedMessage) => void];

export function formatOf({ topic, format }: Content): MessageFormat | undefined {
  return format ?? formats.get(topic);
}

export interface Content {
  topic: string;
  /** Taken from the topic when left out. */
  format?: MessageFormat;
  payload: string;
  bytes: number;
}

/** Reads a message into the sender's findings. For a gateway's message, it returns what there is for each name. */
export function readMessage(content: Content, ownVessel: string | null, parsed: ParsedMessage): Named[] {
  const [{ topic, payload, bytes }, format] = [content, formatOf(content)];
  if (bytes > MAX_MESSAGE_BYTES) {
    const reason = `It has ${bytes} bytes, and the limit is ${MAX_MESSAGE_BYTES}. Send fewer readings at a time`;
    parsed.faults.push({ kind: 'oversized', reason, excerpt: payload });
  } else if (format === undefined) {
    if (!HOUSEKEEPING.test(topic)) parsed.malformed(`Its topic is unknown. Publish on ${topics.telemetry}`, payload);
  } else if (format === 'gateway' || format === 'gateway-attributes') {
    const read = format === 'gateway' ? readTelemetry : readAttributes;
    return guarded(payload, parsed, () => namesIn(parseJson(payload), parsed)).map(([name, sent]) => [
      name,
      (theirs): void => readWhole('', theirs, () => read(sent, theirs)),
    ]);
  } else {
    readWhole(payload, parsed, () => readOwn(format, payload, ownVessel, parsed));
  }
  return [];
}

function readOwn(format: MessageFormat, text: string, ownVessel: string | null, parsed: ParsedMessage): void {
  if (format === 'nmea') readNmea(text, parsed);
  else if (format === 'signalk') readSignalK(parseJson(text), ownVessel, parsed);
  else if (format === 'attributes') readAttributes(parseJson(text), parsed);
  else readTelemetry(parseJson(text), parsed);
}

function readWhole(excerpt: string, parsed: ParsedMessage, read: () => void): void {
  guarded(excerpt, parsed, () => {
    read();
    return [];
  });
  parsed.correctClock();
}

/** Whatever a payload holds, it must not stop the messages behind it. */
function guarded<Found>(excerpt: string, parsed: ParsedMessage, read: () => Found[]): Found[] {
  try {
    return read();
  } catch (error) {
    parsed.malformed(error instanceof SyntaxError ? 'It is not valid JSON' : 'It is nested too deeply', excerpt);
    return [];
  }
}

function namesIn(payload: unknown, parsed: ParsedMessage): [string, unknown][] {
  if (!isRecord(payload)) {
    parsed.malformed('Send an object such as {"Port engine":[{"rpm":720}]}', JSON.stringify(payload));
    return [];
  }
  return Object.entries(payload).flatMap(([given, readings]): [string, unknown][] => {
    const name = deviceName.safeParse(given).data;
    if (name) return [[name, readings]];
    parsed.malformed("A device's name must be printable text of 1 to 200 characters", JSON.stringify(given));
    return [];
  });
}
