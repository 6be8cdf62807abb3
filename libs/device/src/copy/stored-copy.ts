import type { PartChanges, Profile } from '@fairlead/contracts';
import { keptParts, keptProfile, type StoredPart } from '@fairlead/offline';
import type { Seal } from '../storage/sealing';
import type { DeviceStorage, PartState } from '../storage/storage';

/** One person's copy of their vessels' working set, as shore last gave it. */
export class StoredCopy {
  states: Partial<Record<string, PartState>> = {};
  /** A new map after every change. A part that is still arriving is not in it. */
  parts: ReadonlyMap<string, StoredPart> = new Map();
  private readonly rows = new Map<string, { digest: string | null; rows: Map<string, unknown> }>();

  constructor(
    private readonly storage: DeviceStorage,
    private readonly userId: string,
    private readonly seal: Seal,
    private readonly onChange: (changed: string[]) => void,
  ) {}

  get profile(): Profile | undefined {
    return this.parts.get(keptProfile.name)?.rows.get('') as Profile | undefined;
  }

  /** Whether every part has arrived at least once, for these vessels. */
  isWholeFor(vesselAssetIds: readonly string[]): boolean {
    return keptParts.every(({ name }) => this.states[name]?.vessels === vesselAssetIds.join());
  }

  /** Takes in what is stored, which another tab may have changed. */
  async load(): Promise<void> {
    const reading = this.storage.transaction(['partStates', 'parts']);
    const states = (await reading.objectStore('partStates').get(this.userId)) ?? {};
    if (JSON.stringify(states) === JSON.stringify(this.states)) return;
    const changed = Object.keys(states).filter((name) => states[name]?.digest !== this.rows.get(name)?.digest);
    const sealed = await Promise.all(changed.map((name) => reading.objectStore('parts').get([this.userId, name])));

    for (const [at, name] of changed.entries()) {
      const rows = sealed[at] ? ((await this.seal.open(sealed[at])) as [string, unknown][]) : [];
      this.rows.set(name, { digest: states[name]?.digest ?? null, rows: new Map(rows) });
    }
    this.settle(states, changed);
  }

  /** Stores one answer whole, or not at all. */
  async take(answer: readonly PartChanges[], asked: Required<Omit<PartState, 'digest'>>): Promise<void> {
    const states = { ...this.states };
    const changed = new Map<string, { digest: string | null; rows: Map<string, unknown> }>();
    for (const { name, state, digest, afresh, rows, removed } of answer.filter(
      (part) => part.state !== 'unavailable',
    )) {
      const before = afresh ? undefined : states[name];
      states[name] = state === 'complete' ? { ...asked, digest } : { mark: 0, ...before, digest };
      if (digest === this.rows.get(name)?.digest) continue;

      const held = new Map([...((!afresh && this.rows.get(name)?.rows) || []), ...rows]);
      for (const key of removed) held.delete(key);
      changed.set(name, { digest, rows: held });
    }

    const sealed = await Promise.all(
      [...changed].map(async ([name, { rows }]) => [name, await this.seal.close([...rows])] as const),
    );
    const writing = this.storage.transaction(['people', 'partStates', 'parts'], 'readwrite');
    // Its owner may have signed out while this was on its way.
    if (!(await writing.objectStore('people').getKey(this.userId))) return;
    await Promise.all([
      ...sealed.map(([name, rows]) => writing.objectStore('parts').put(rows, [this.userId, name])),
      writing.objectStore('partStates').put(states, this.userId),
      writing.done,
    ]);
    for (const [name, part] of changed) this.rows.set(name, part);
    this.settle(states, [...changed.keys()]);
  }

  private settle(states: StoredCopy['states'], changed: string[]): void {
    this.states = states;
    this.parts = new Map(
      [...this.rows].flatMap(([name, { rows }]): [string, StoredPart][] => {
        const readAt = states[name]?.readAt;
        return readAt ? [[name, { rows, readAt }]] : [];
      }),
    );
    this.onChange(changed);
  }
}
