import {
  aboardDevices,
  type Input,
  type Operation,
  type Output,
  type PartChanges,
  vesselCopy,
} from '@fairlead/contracts';
import { type KeptPart, keptParts } from '@fairlead/offline';
import { type Call, clock, Handles, ignoreOutage, Scheduled, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { digestOf, Manifests } from './manifests';
import { ApiReader } from './shore-reader';

type Changes = typeof vesselCopy.changes;

/** Compressed, an answer takes about ten seconds at 64 kbit/s. It also fits in one NATS message. */
const ANSWER_BYTES = 500_000;
const ANSWER_WITHIN_MS = 8000;

interface Room {
  bytes: number;
  until: number;
}

function isFull({ bytes, until }: Room): boolean {
  return bytes <= 0 || performance.now() > until;
}

const shapes = new Map<Operation | undefined, string>();

/** A record is fetched again only when its row in the list changes, or when a release gives it other fields. */
function shapeOf({ detail }: KeptPart): string {
  const shape = shapes.get(detail) ?? (detail ? digestOf(JSON.stringify(z.toJSONSchema(detail.output))) : '');
  shapes.set(detail, shape);
  return shape;
}

async function changesOf(
  part: KeptPart,
  named: string | null,
  { reader, manifests, room }: { reader: ApiReader; manifests: Manifests; room: Room },
): Promise<PartChanges> {
  const known = await manifests.load(part.name, named);
  const manifest = known ?? new Map<string, string>();
  const present = new Map(await reader.entries(part));
  const removed = [...manifest.keys()].filter((key) => !present.has(key));
  for (const key of removed) manifest.delete(key);

  const rows: PartChanges['rows'] = [];
  let state: PartChanges['state'] = 'complete';
  for (const [key, listed] of present) {
    const digest = digestOf(shapeOf(part) + JSON.stringify(listed));
    if (manifest.get(key) === digest) continue;
    if (rows.length > 0 && isFull(room)) {
      state = 'more';
      break;
    }
    const row = part.detail ? await reader.one(part.detail, { id: key }) : listed;
    if (row === undefined) continue;
    rows.push([key, row]);
    manifest.set(key, digest);
    room.bytes -= Buffer.byteLength(JSON.stringify(row));
  }

  const isAsItWas = known !== undefined && rows.length + removed.length === 0;
  const digest = isAsItWas ? named : await manifests.store(part.name, manifest, named);
  return { name: part.name, state, digest, afresh: !known, rows, removed };
}

async function readChanges(input: Input<Changes>, call: Call): Promise<Output<Changes>> {
  await call.ask(aboardDevices.people, { deviceId: input.id });
  const now = clock.instant();
  const room = { bytes: ANSWER_BYTES, until: performance.now() + ANSWER_WITHIN_MS };
  const sources = {
    reader: await ApiReader.of(call, input.vesselAssetIds),
    manifests: new Manifests(call, input.id),
    room,
  };

  const parts: PartChanges[] = [];
  for (const { name, digest } of input.parts) {
    if (parts.length > 0 && isFull(room)) break;
    const part = keptParts.find((each) => each.name === name);
    // A service that is away costs only its own parts, and so does an app of another release.
    const changes = part && (await changesOf(part, digest, sources).catch(ignoreOutage));
    parts.push(changes ?? { name, state: 'unavailable', digest, afresh: false, rows: [], removed: [] });
  }
  return { now, parts };
}

@Controller()
export class CopyHandlers {
  @Handles(vesselCopy.changes, readChanges)
  changes(_input: unknown, _work: UnitOfWork, changes: Output<Changes>): Output<Changes> {
    return changes;
  }

  @Scheduled({ name: 'forget-old-manifests', every: { days: 1 } })
  forget(call: Call): Promise<void> {
    return Manifests.forgetOld(call);
  }
}
