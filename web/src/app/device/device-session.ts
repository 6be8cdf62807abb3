import type { DeviceKeys, Profile } from '@fairlead/contracts';
import {
  checkIn,
  Device,
  type DeviceStorage,
  openStorage,
  People,
  PersonalValues,
  vesselsAlwaysKept,
  wipeStorage,
} from '@fairlead/device';
import {
  asProblem,
  deviceUse,
  personalStorage,
  SESSION_KEY,
  setDeviceUse,
  setPersonalStorage,
  setSession,
  store,
  storedSession,
} from '@fairlead/web-kit';
import { environment, otherTabs, type TabNews } from './browser-environment';
import { type DeviceEvents, OpenDevice } from './open-device';

/** Who has this device open, and how they come and go. */
let current: OpenDevice | undefined;
let values: PersonalValues | undefined;
let storage: Promise<DeviceStorage> | undefined;

const HOME = '/dashboard';

function deviceStorage(): Promise<DeviceStorage> {
  return (storage ??= openStorage());
}

export async function people(): Promise<People> {
  return new People(await deviceStorage());
}

export function openDevice(): OpenDevice | undefined {
  return current;
}

function close(): void {
  current?.close();
  current = undefined;
  values = undefined;
  setPersonalStorage(undefined);
}

/** Loading the app afresh is the one sure way to have nothing of the last person's left in memory. */
function startAfresh(): void {
  otherTabs.postMessage('closed' satisfies TabNews);
  sessionStorage.clear();
  location.assign(HOME);
}

export async function lock(): Promise<void> {
  await values?.flush();
  startAfresh();
}

async function wipe(): Promise<void> {
  const stored = await deviceStorage();
  close();
  localStorage.clear();
  await wipeStorage(stored);
  storage = undefined;
}

async function leave(): Promise<void> {
  const userId = current?.device.person.id;
  current?.contacts.stop();
  personalStorage().removeItem(SESSION_KEY);
  await values?.flush();
  if (userId) await (await people()).leave(userId);
  close();
  environment.announce();
}

const events: DeviceEvents = {
  leave,
  onIdle: lock,
  onCutOff: () => wipe().then(startAfresh),
  onSignedOut: () => leave().then(() => setSession(null)),
};

async function open(userId: string, keys: DeviceKeys): Promise<void> {
  const device = await Device.open(await deviceStorage(), userId, keys, environment);
  current?.close();
  current = new OpenDevice(device, events);
  current.open();
}

async function openValues(userId: string, keys: DeviceKeys): Promise<PersonalValues> {
  values = await PersonalValues.open(await deviceStorage(), userId, keys, () => environment.announce());
  setPersonalStorage(values);
  return values;
}

/** Moves the session, and any drafts that were kept in the open, under the person's key. */
async function secureValues(userId: string, keys: DeviceKeys): Promise<void> {
  const secured = await openValues(userId, keys);
  const inTheOpen = Object.keys(localStorage).filter((key) => key.startsWith(`fairlead.draft.${userId}.`));
  for (const key of inTheOpen) secured.setItem(key, localStorage.getItem(key) ?? '');
  secured.setItem(SESSION_KEY, JSON.stringify(store.getState().session));
  await secured.flush();
  setDeviceUse('shared');
  for (const key of [...inTheOpen, SESSION_KEY]) localStorage.removeItem(key);
}

/** Opens the copy of someone who is signed in, if their keys are here and need no PIN. */
export async function resume(userId: string): Promise<void> {
  if (current?.device.person.id === userId) {
    current.contacts.renew();
    return;
  }
  const keys = (await (await people()).get(userId))?.keys;
  if (keys) await open(userId, keys);
}

export async function unlock(userId: string, pin: string): Promise<void> {
  const keys = await (await people()).unlock(userId, pin, Date.now());
  await openValues(userId, keys);
  await open(userId, keys);
  const session = storedSession();
  if (session) setSession(session);
  else await leave();
}

/** Begins to keep vessels for someone. On a shared device that takes a PIN. */
export async function enrol(
  profile: Profile,
  { chosen, pin }: { chosen?: string[]; pin?: string } = {},
): Promise<void> {
  const begin = async (): Promise<DeviceKeys> => {
    const roster = await people();
    const own = chosen ?? (await roster.get(profile.id))?.chosen ?? [];
    return roster.enrol(environment.shore, profile, vesselsAlwaysKept(profile) ?? own, pin);
  };
  // Two tabs that begin at once would otherwise be enrolled as two devices.
  const keys = await environment.exclusively('enrolling', () =>
    begin().catch(async (error: unknown) => {
      if (asProblem(error).code !== 'cut-off') throw error;
      const { session } = store.getState();
      await wipe();
      personalStorage().setItem(SESSION_KEY, JSON.stringify(session));
      return begin();
    }),
  );
  if (pin === undefined) setDeviceUse('own');
  else await secureValues(profile.id, keys);
  await open(profile.id, keys);
  environment.announce();
  void navigator.storage.persist();
}

export async function choosePin(pin: string): Promise<void> {
  if (!current) return;
  const { person, keys } = current.device;
  const wasShared = deviceUse() === 'shared';
  await (await people()).setPin(person, keys, pin);
  if (wasShared) return;
  await secureValues(person.id, keys);
  await open(person.id, keys);
  otherTabs.postMessage('closed' satisfies TabNews);
}

export async function chooseVessels(chosen: string[]): Promise<void> {
  if (!current) return;
  await (await people()).choose(current.device.person.id, chosen);
  await current.device.refresh();
  environment.announce();
  current.contacts.renew();
}

/** For a device that nobody has open. */
export async function wipeIfCutOff(): Promise<void> {
  const answer = await checkIn(await deviceStorage(), environment).catch(() => undefined);
  if (answer?.cutOff) await events.onCutOff();
}

otherTabs.addEventListener('message', ({ data }: MessageEvent<TabNews>) => {
  if (data === 'closed') location.assign(HOME);
  void current?.device.refresh();
  void values?.reload().then(() => {
    if (values && storedSession()?.refreshToken !== store.getState().session?.refreshToken) setSession(storedSession());
  });
});

store.subscribe(() => {
  const { session } = store.getState();
  if (!current || session?.user.id === current.device.person.id || (values && !session && storedSession())) return;
  close();
});
