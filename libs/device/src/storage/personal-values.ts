import type { DeviceKeys } from '@fairlead/contracts';
import { Seal } from './sealing';
import { allOf, type DeviceStorage } from './storage';

/** Stands in for `localStorage` on a shared device: it answers at once from memory, and stores encrypted behind that. */
export class PersonalValues implements Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  private values = new Map<string, string>();
  private writing: Promise<unknown> = Promise.resolve();
  private readonly unwritten = new Set<string>();

  private constructor(
    private readonly storage: DeviceStorage,
    private readonly userId: string,
    private readonly seal: Seal,
    private readonly onWritten: () => void,
  ) {}

  static async open(
    storage: DeviceStorage,
    userId: string,
    keys: DeviceKeys,
    onWritten: () => void,
  ): Promise<PersonalValues> {
    const values = new PersonalValues(storage, userId, await Seal.ofKey(keys.personal), onWritten);
    await values.reload();
    return values;
  }

  getItem(key: string): string | null {
    return this.values.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    if (this.values.get(key) === value) return;
    this.values.set(key, value);
    this.write(key);
  }

  removeItem(key: string): void {
    if (this.values.delete(key)) this.write(key);
  }

  /** Takes in what another tab has written. */
  reload(): Promise<unknown> {
    return this.inTurn(async () => {
      const { store } = this.storage.transaction('values');
      const [keys, sealed] = await Promise.all([
        store.getAllKeys(allOf(this.userId)),
        store.getAll(allOf(this.userId)),
      ]);
      const opened = await Promise.all(sealed.map((each) => this.seal.open(each)));
      const stored = new Map(keys.map(([, key], at) => [key, opened[at] as string]));
      for (const key of this.unwritten) {
        const own = this.values.get(key);
        if (own === undefined) stored.delete(key);
        else stored.set(key, own);
      }
      this.values = stored;
    });
  }

  /** Resolves once all that was set is stored. */
  flush(): Promise<unknown> {
    return this.inTurn(() => Promise.resolve());
  }

  private write(key: string): void {
    if (this.unwritten.has(key)) return;
    this.unwritten.add(key);
    void this.inTurn(async () => {
      this.unwritten.delete(key);
      const value = this.values.get(key);
      if (value === undefined) await this.storage.delete('values', [this.userId, key]);
      else await this.storage.put('values', await this.seal.close(value), [this.userId, key]);
      this.onWritten();
    });
  }

  private inTurn(job: () => Promise<unknown>): Promise<unknown> {
    return (this.writing = this.writing.then(job, job));
  }
}
