import { aboardDevices } from '@fairlead/contracts';
import { DeviceClock, type Environment, type Shore } from '@fairlead/device';
import { askServer, noAnswer } from '@fairlead/web-kit';

/** A request that hangs on a dying link must not hold up those behind it for ever. */
const GIVE_UP_MS = { checkIn: 15_000, other: 60_000 };

/** What one tab tells the others. */
export type TabNews = 'stored' | 'closed';

export const otherTabs = new BroadcastChannel('fairlead.device');

const shore: Shore = {
  async call(operation, input, body) {
    const timeoutMs = operation.subject === aboardDevices.checkIn.subject ? GIVE_UP_MS.checkIn : GIVE_UP_MS.other;
    const file = body && new File([body], 'part');
    const outcome = await askServer({ operation, input, file, timeoutMs });
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- every failure of a request is a problem document
    if ('error' in outcome) throw outcome.error;
    return outcome.data as never;
  },

  async fetchFile(url) {
    try {
      // The browser's own cache would hold it unencrypted.
      const response = await fetch(url, { cache: 'no-store' });
      if (response.ok) return await response.arrayBuffer();
    } catch {
      // As for any other request that gets no answer.
    }
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- as above
    throw { ...noAnswer, status: 503, detail: 'A document could not be fetched. It is tried again.' };
  },
};

export const environment: Environment = {
  shore,
  clock: new DeviceClock(localStorage),
  exclusively: async (name, job) => await navigator.locks.request(`fairlead ${name}`, job),
  announce: () => otherTabs.postMessage('stored' satisfies TabNews),
};
