import { isDeepStrictEqual } from 'node:util';
import type { FieldChange } from '@fairlead/contracts';
import { isBookkeeping, type LineEntity, privacyOf, type RecordEntity } from './record.entity';

/** A record's fields at one moment, as plain data. */
export type Snapshot = Record<string, unknown> & { lines?: LineEntity[] };

const STAMPS = new Set(['id', 'version', 'createdAt', 'updatedAt']);

export function snapshotOf(record: RecordEntity): Snapshot {
  return JSON.parse(JSON.stringify(record)) as Snapshot;
}

/** The lines that the other snapshot lacks, or holds with other values. */
export function linesDiffering(snapshot: Snapshot, other: Snapshot): LineEntity[] {
  const others = new Map(other.lines?.map((line) => [line.id, line]));
  return (snapshot.lines ?? []).filter((line) => !isDeepStrictEqual(line, others.get(line.id)));
}

/** A line that both snapshots have is cut down to what differs, or a long document's next event could not be kept. */
function lineChanges(snapshot: Snapshot, other: Snapshot): Partial<LineEntity>[] {
  const others = new Map(other.lines?.map((line) => [line.id, new Map(Object.entries(line))]));
  return linesDiffering(snapshot, other).map((line) => {
    const differing = Object.entries(line).filter(
      ([field, value]) => !isDeepStrictEqual(value, others.get(line.id)?.get(field)),
    );
    return { id: line.id, position: line.position, ...Object.fromEntries(differing) };
  });
}

export function changesBetween(record: RecordEntity, before: Snapshot, after: Snapshot): FieldChange[] {
  const fields = [...new Set([...Object.keys(after), ...Object.keys(before)])];
  return fields
    .filter((field) => !STAMPS.has(field) && !isDeepStrictEqual(before[field] ?? null, after[field] ?? null))
    .map((field): FieldChange => {
      const privacy = privacyOf(record, field);
      const bookkeeping = isBookkeeping(record, field) && ({ bookkeeping: true } as const);
      if (privacy === 'secret') return { field, secret: true, ...bookkeeping };

      const values =
        field === 'lines'
          ? { from: lineChanges(before, after), to: lineChanges(after, before) }
          : { from: before[field] ?? null, to: after[field] ?? null };
      return {
        field,
        ...values,
        ...(privacy && { restrictedTo: privacy }),
        ...bookkeeping,
      };
    });
}

export function publicPartOf(record: RecordEntity, snapshot: Snapshot): Snapshot {
  return Object.fromEntries(Object.entries(snapshot).filter(([field]) => !privacyOf(record, field)));
}
