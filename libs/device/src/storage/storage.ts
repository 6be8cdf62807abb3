import type { DeviceCredential, DeviceKeys } from '@fairlead/contracts';
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';
import type { Sealed } from './sealing';

/** Someone who keeps a vessel on this device. Only this, and the counts of steps, can be read without their keys. */
export interface StoredPerson {
  id: string;
  name: string;
  /** The vessels that they took along. Once the copy says that they are limited to vessels, those are kept instead. */
  chosen: string[];
  /** On a device that is nobody else's. */
  keys?: DeviceKeys;
  /** On a shared one: the same, under their PIN. */
  pin?: { salt: Uint8Array<ArrayBuffer>; keys: Sealed; wrongTries: number; triedMs: number };
}

export interface StoredStep {
  id: string;
  authorId: string;
  state: 'waiting' | 'sent' | 'refused';
  /** The outbox's revision when it was last written. */
  revision: number;
  step: Sealed;
}

export interface PartState {
  digest: string | null;
  /** Left out until all of it has arrived. */
  readAt?: string;
  /** The ids of the vessels' assets that it was read for, with commas between. */
  vessels?: string;
  /** The steps that were sent up to this revision of the outbox are in it. */
  mark: number;
}

type OfAPerson = [userId: string, name: string];

/** What users have stored opens in every later release, so a change to this takes a new version and an upgrade. */
interface Stores extends DBSchema {
  device: { key: 'credential'; value: DeviceCredential };
  counters: { key: 'outbox'; value: number };
  people: { key: string; value: StoredPerson };
  steps: { key: string; value: StoredStep };
  stepFiles: { key: string; value: Sealed };
  /** By the user's id, and then by the part's name. */
  partStates: { key: string; value: Partial<Record<string, PartState>> };
  parts: { key: OfAPerson; value: Sealed };
  documents: { key: OfAPerson; value: Sealed };
  /** Drafts and the session, on a shared device. */
  values: { key: OfAPerson; value: Sealed };
}

export type DeviceStorage = IDBPDatabase<Stores>;

const NAME = 'fairlead';

export async function openStorage(name = NAME): Promise<DeviceStorage> {
  const storage: DeviceStorage = await openDB<Stores>(name, 1, {
    upgrade(database) {
      const stores = [
        'device',
        'counters',
        'people',
        'steps',
        'stepFiles',
        'partStates',
        'parts',
        'documents',
        'values',
      ] as const;
      for (const store of stores) database.createObjectStore(store);
    },
    // Another tab is wiping the device, or upgrading what it stores.
    blocking: () => storage.close(),
  });
  return storage;
}

export function wipeStorage({ name }: DeviceStorage): Promise<void> {
  return deleteDB(name);
}

export function allOf(userId: string): IDBKeyRange {
  return IDBKeyRange.bound([userId], [userId, []]);
}
