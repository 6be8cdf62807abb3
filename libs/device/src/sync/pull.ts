import { type Tag, vesselCopy } from '@fairlead/contracts';
import { keptParts } from '@fairlead/offline';
import type { Device } from '../device';

/** Asks for the changes of some parts until each is complete, and says whether all of them were to be had. */
export async function pull(device: Device, names: readonly string[]): Promise<boolean> {
  const { copy, outbox, environment } = device;
  return environment.exclusively('copying', async () => {
    await copy.load();
    let isComplete = true;
    for (let wanted = [...names]; wanted.length > 0;) {
      const [mark, { vesselAssetIds }] = [outbox.revision, device];
      const { now, parts } = await environment.shore.call(vesselCopy.changes, {
        id: device.id,
        vesselAssetIds,
        parts: wanted.map((name) => ({ name, digest: copy.states[name]?.digest ?? null })),
      });
      await copy.take(parts, { readAt: now, mark, vessels: vesselAssetIds.join() });
      environment.announce();
      isComplete &&= parts.every(({ state }) => state !== 'unavailable');
      wanted = wanted.filter((name) => (parts.find((part) => part.name === name)?.state ?? 'more') === 'more');
    }
    return isComplete;
  });
}

export function partsShowing(tags: ReadonlySet<Tag>): string[] {
  const all = tags.has('Access');
  return keptParts
    .filter(({ definition }) => all || definition.source.shows?.some((tag) => tags.has(tag)))
    .map(({ name }) => name);
}
