import type { Workbox } from 'workbox-window';

const LOOK_FOR_A_RELEASE_MS = 3_600_000;

let installing: Promise<boolean> | undefined;
let workbox: Workbox | undefined;
/** A newer release is on the device: waiting, or already serving another tab. */
let release: 'waiting' | 'serving' | undefined;

async function register(): Promise<boolean> {
  const { Workbox } = await import('workbox-window');
  workbox = new Workbox('/service-worker.js');
  workbox.addEventListener('waiting', () => (release = 'waiting'));
  workbox.addEventListener('controlling', ({ isUpdate }) => (release = isUpdate ? 'serving' : release));
  const registration = await workbox.register();
  setInterval(() => void registration?.update().catch(() => undefined), LOOK_FOR_A_RELEASE_MS);
  return true;
}

/** Has the browser keep the app's files, and says whether it can. It can't over plain HTTP, or in some private windows. */
export function keepAppOnDevice(): Promise<boolean> {
  installing ??= register().catch(() => {
    installing = undefined;
    return false;
  });
  return installing;
}

/** For a moment at which nothing typed can be lost, such as just after following a link. */
export function changeToNewRelease(): void {
  if (release === 'serving') location.reload();
  if (release !== 'waiting') return;
  workbox?.addEventListener('controlling', () => location.reload());
  workbox?.messageSkipWaiting();
}
