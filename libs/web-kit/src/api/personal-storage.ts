type Values = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

const USE_KEY = 'fairlead.device';

/** Whether this browser keeps a vessel for anyone, and if so whether several people share it. */
export function deviceUse(): 'own' | 'shared' | null {
  return localStorage.getItem(USE_KEY) as 'own' | 'shared' | null;
}

export function setDeviceUse(use: 'own' | 'shared'): void {
  localStorage.setItem(USE_KEY, use);
}

/** Until someone has given their PIN, a shared device keeps nothing of theirs beyond the page. */
const inMemory = new Map<string, string>();
const passing: Values = {
  getItem: (key) => inMemory.get(key) ?? null,
  setItem: (key, value) => void inMemory.set(key, value),
  removeItem: (key) => void inMemory.delete(key),
};

let unlocked: Values | undefined;

/** Where the session and the drafts of whoever is signed in are kept. */
export function personalStorage(): Values {
  return unlocked ?? (deviceUse() === 'shared' ? passing : localStorage);
}

export function setPersonalStorage(values: Values | undefined): void {
  unlocked = values;
}
