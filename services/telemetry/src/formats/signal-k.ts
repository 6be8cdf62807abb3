import { z } from 'zod';
import { isRecord, type ParsedMessage } from './parsed-message';
import { readTime } from './times';

const POSITION = 'navigation.position';

const Delta = z.object({ context: z.string().optional(), updates: z.array(z.unknown()) });

const Update = z.object({
  timestamp: z.string().optional(),
  values: z.array(z.object({ path: z.string(), value: z.unknown().nonoptional() })).default([]),
});

/** A Signal K path's value as keys. A position becomes `latitude` and `longitude`. */
export function keysOf(path: string, value: unknown): [string, unknown][] {
  if (path === '') return isRecord(value) ? Object.entries(value) : [];
  if (path === `${POSITION}.latitude`) return [['latitude', value]];
  if (path === `${POSITION}.longitude`) return [['longitude', value]];
  if (path !== POSITION) return [[path, value]];
  if (!isRecord(value)) return [];
  return [
    ['latitude', value.latitude],
    ['longitude', value.longitude],
    [`${POSITION}.altitude`, value.altitude],
  ];
}

/** What the context adds to each path, if it is the own vessel's. Older servers put a part of the path there. */
function prefixWithin(context: string, ownVessel: string | null): string | undefined {
  const names = ownVessel ? [ownVessel, `vessels.${ownVessel}`, `vessels.urn:mrn:imo:mmsi:${ownVessel}`] : [];
  const own = ['vessels.self', ...names].find((name) => `${context}.`.startsWith(`${name}.`));
  return own && `${context}.`.slice(own.length + 1);
}

/** One delta, or an array of them. A server also relays the ships around it, which are not this device's readings. */
export function readSignalK(payload: unknown, ownVessel: string | null, parsed: ParsedMessage): void {
  for (const given of Array.isArray(payload) ? (payload as unknown[]) : [payload]) {
    const delta = Delta.safeParse(given).data;
    if (!delta) {
      parsed.malformed('A Signal K delta is an object with a list of "updates"', JSON.stringify(given));
      continue;
    }
    const prefix = prefixWithin(delta.context ?? 'vessels.self', ownVessel);
    if (prefix !== undefined) {
      delta.updates.forEach((update) => readUpdate(update, prefix, parsed));
    } else if (!ownVessel) {
      const remedy = "If that is this vessel, enter it as the device's own vessel";
      parsed.setAside(`It is about ${String(delta.context)}. ${remedy}`, JSON.stringify(given));
    }
  }
}

function readUpdate(given: unknown, prefix: string, parsed: ParsedMessage): void {
  const update = Update.safeParse(given).data;
  if (!update) return parsed.malformed('Each value of an update needs a "path" and a "value"', JSON.stringify(given));

  const at = readTime(update.timestamp);
  if (at === undefined && update.timestamp !== undefined) {
    return parsed.malformed('"timestamp" must be a time such as 2026-03-01T06:00:00Z', JSON.stringify(given));
  }
  parsed.add(at, Object.fromEntries(update.values.flatMap(({ path, value }) => keysOf(prefix + path, value))));
}
