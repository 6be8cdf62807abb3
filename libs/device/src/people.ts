import { aboardDevices, type DeviceKeys, type Person } from '@fairlead/contracts';
import { forbidden } from '@fairlead/rules';
import type { Shore } from './environment';
import { randomBytes, Seal } from './storage/sealing';
import { allOf, type DeviceStorage, type StoredPerson } from './storage/storage';

export const PIN_DIGITS = 6;
const FREE_TRIES = 5;
const FIRST_WAIT_MS = 60_000;
const LONGEST_WAIT_MS = 3_600_000;

/** The people of one device, and the keys of each. */
export class People {
  constructor(private readonly storage: DeviceStorage) {}

  all(): Promise<StoredPerson[]> {
    return this.storage.getAll('people');
  }

  get(id: string): Promise<StoredPerson | undefined> {
    return this.storage.get('people', id);
  }

  /** Asks the server for someone's keys. They are stored as they are, or under a PIN if one is given. */
  async enrol(shore: Shore, { id, name }: Person, chosen: string[], pin?: string): Promise<DeviceKeys> {
    const known = await this.storage.get('device', 'credential');
    const { device, keys } = await shore.call(aboardDevices.enrol, { device: known, vesselAssetIds: chosen });
    await this.storage.put('device', device, 'credential');
    const person = { id, name, chosen };
    await (pin === undefined ? this.save({ ...person, keys }) : this.setPin(person, keys, pin));
    return keys;
  }

  /** Steps stay when their author signs out. */
  async hasUnsentSteps(id: string): Promise<boolean> {
    return (await this.storage.getAll('steps')).some(({ authorId, state }) => authorId === id && state !== 'sent');
  }

  async choose(id: string, chosen: string[]): Promise<void> {
    const person = await this.get(id);
    if (person) await this.save({ ...person, chosen });
  }

  /** From here on the device is shared, so nobody's keys stay on it without a PIN. */
  async setPin({ id, name, chosen }: StoredPerson, keys: DeviceKeys, pin: string): Promise<void> {
    const salt = randomBytes(16);
    await this.save({
      id,
      name,
      chosen,
      pin: { salt, keys: await (await Seal.ofPin(pin, salt)).close(keys), wrongTries: 0, triedMs: 0 },
    });
    for (const other of await this.all()) if (other.keys) await this.leave(other.id);
  }

  /** It rejects with a problem that says why not. */
  async unlock(id: string, typed: string, nowMs: number): Promise<DeviceKeys> {
    const person = await this.get(id);
    if (!person?.pin)
      throw forbidden('no-pin', 'You are no longer signed in on this device. Sign in with your password.');
    const { pin } = person;
    const waitMs =
      pin.wrongTries < FREE_TRIES ? 0 : Math.min(FIRST_WAIT_MS * 2 ** (pin.wrongTries - FREE_TRIES), LONGEST_WAIT_MS);
    const leftMs = waitMs - Math.abs(nowMs - pin.triedMs);
    if (leftMs > 0)
      throw forbidden('too-many-attempts', `Too many wrong PINs. Try again in ${Math.ceil(leftMs / 60_000)} min.`);

    // The try is counted before it is judged, so that closing the page does not undo it.
    await this.save({ ...person, pin: { ...pin, wrongTries: pin.wrongTries + 1, triedMs: nowMs } });
    const keys = await (await Seal.ofPin(typed, pin.salt)).open(pin.keys).catch(() => {
      throw forbidden('wrong-pin', 'That is not your PIN.');
    });
    await this.save({ ...person, pin: { ...pin, wrongTries: 0 } });
    return keys as DeviceKeys;
  }

  /** Takes away someone's keys and copy. Their steps and drafts stay, encrypted, for when they sign in again. */
  async leave(id: string): Promise<void> {
    const leaving = this.storage.transaction(['people', 'partStates', 'parts', 'documents'], 'readwrite');
    await Promise.all([
      leaving.objectStore('people').delete(id),
      leaving.objectStore('partStates').delete(id),
      leaving.objectStore('parts').delete(allOf(id)),
      leaving.objectStore('documents').delete(allOf(id)),
      leaving.done,
    ]);
  }

  private async save(person: StoredPerson): Promise<void> {
    await this.storage.put('people', person, person.id);
  }
}
