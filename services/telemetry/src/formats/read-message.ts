import { MAX_MESSAGE_BYTES, type MessageFormat, name as deviceName, topics } from '@fairlead/contracts';
import JSON5 from 'json5';
import { type Findings, isRecord } from './findings';
import { readNmea } from './nmea';
import { readSignalK } from './signal-k';
import { readTelemetry } from './thingsboard';

/** ThingsBoard's clients publish these beside their readings. They are acknowledged, and are no fault. */
const HOUSEKEEPING = /^v1\/(gateway\/(connect|disconnect|attributes|rpc|claim)|devices\/me\/(attributes|rpc|claim))/;

const formats = new Map(Object.entries(topics).map(([format, topic]) => [topic as string, format as MessageFormat]));

export interface Content {
  topic: string;
  /** Taken from the topic when left out. */
  format?: MessageFormat;
  payload: string;
  bytes: number;
}

/** Reads a message into the sender's findings. For a gateway's message, it returns the payload of each name. */
export function readMessage(content: Content, ownVessel: string | null, findings: Findings): [string, unknown][] {
  const { topic, format = formats.get(topic), payload, bytes } = content;
  if (bytes > MAX_MESSAGE_BYTES) {
    const reason = `It has ${bytes} bytes, and the limit is ${MAX_MESSAGE_BYTES}. Send fewer readings at a time`;
    findings.faults.push({ kind: 'oversized', reason, excerpt: payload });
  } else if (format === undefined) {
    if (!HOUSEKEEPING.test(topic)) findings.malformed(`Its topic is unknown. Publish on ${topics.telemetry}`, payload);
  } else if (format === 'nmea') {
    readNmea(payload, findings);
  } else {
    return readJson(format, payload, ownVessel, findings);
  }
  return [];
}

function readJson(format: MessageFormat, text: string, own: string | null, findings: Findings): [string, unknown][] {
  return guarded(text, findings, () => {
    const payload = parseJson(text);
    if (format === 'gateway') return namesIn(payload, findings);
    if (format === 'signalk') readSignalK(payload, own, findings);
    else readTelemetry(payload, findings);
    return [];
  });
}

/** Reads what a gateway sent for one name. */
export function readNamed(payload: unknown, findings: Findings): void {
  guarded('', findings, () => {
    readTelemetry(payload, findings);
    return [];
  });
}

/** Whatever a payload holds, it must not stop the messages behind it. */
function guarded<Found>(excerpt: string, findings: Findings, read: () => Found[]): Found[] {
  try {
    return read();
  } catch (error) {
    findings.malformed(error instanceof SyntaxError ? 'It is not valid JSON' : 'It is nested too deeply', excerpt);
    return [];
  }
}

/** ThingsBoard takes unquoted keys, as in `{rpm:720}`, and so devices send them. Strict JSON is read far quicker. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON5.parse(text);
  }
}

function namesIn(payload: unknown, findings: Findings): [string, unknown][] {
  if (!isRecord(payload)) {
    findings.malformed('Send an object such as {"Port engine":[{"rpm":720}]}', JSON.stringify(payload));
    return [];
  }
  return Object.entries(payload).flatMap(([given, readings]): [string, unknown][] => {
    const name = deviceName.safeParse(given).data;
    if (name) return [[name, readings]];
    findings.malformed("A device's name must be printable text of 1 to 200 characters", JSON.stringify(given));
    return [];
  });
}
