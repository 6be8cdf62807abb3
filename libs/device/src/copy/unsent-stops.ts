import type { Reason } from '@fairlead/contracts';
import { keptStops, type StepContext, type StoredPart } from '@fairlead/offline';
import { FOR_EVER } from '@fairlead/rules';
import type { Step } from '../outbox/step';

type Stop = Reason & { vesselAssetId: string };

export function stopsWrittenIn({ written }: StepContext): Step['stops'] {
  return written
    .filter(({ part }) => part.name === keptStops.name)
    .map(({ key, row }) => ({ key, vesselAssetId: (row as Stop).vesselAssetId, from: (row as Stop).from }));
}

/** A step that is refused or held back is not laid over the copy. What it found wrong with a vessel is still wrong. */
export function withUnsentStops(parts: Map<string, StoredPart>, steps: readonly Step[]): Map<string, StoredPart> {
  const laid = parts.get(keptStops.name);
  if (!laid) return parts;
  const rows = new Map(laid.rows);
  for (const { stops, title } of steps.filter(({ state }) => state !== 'sent')) {
    for (const { key, vesselAssetId, from } of stops.filter((stop) => !rows.has(stop.key))) {
      rows.set(key, {
        code: 'stop-not-sent',
        area: 'vessel',
        message: `“${title}” stops her, and shore has not taken it.`,
        page: '/dashboard/outbox',
        remedy: 'See the outbox',
        vesselAssetId,
        from,
        to: FOR_EVER,
      } satisfies Stop);
    }
  }
  return new Map(parts).set(keptStops.name, { ...laid, rows });
}
