import { holds, isLimitedToVessels, MAX_KEPT_VESSELS } from '@fairlead/contracts';
import { deviceUse, store, useDeviceStatus, useProfile, Waiting } from '@fairlead/web-kit';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import type * as DeviceSession from './device-session';
import { changeToNewRelease, keepAppOnDevice } from './service-worker';

const loadSession = (): Promise<typeof DeviceSession> => import('./device-session');
const ChoosePinPage = lazy(async () => ({ default: (await import('./choose-pin-page')).ChoosePinPage }));

const TRY_AGAIN_MS = 30_000;

/** Holds the pages back until the user's copy, if they have one here, can answer them. */
export function WithCopyOpen({ userId, children }: { userId: string; children: ReactNode }): ReactNode {
  const [isOpening, setIsOpening] = useState(() => deviceUse() !== null);
  useEffect(() => {
    if (!isOpening) return;
    void loadSession()
      .then(({ resume }) => resume(userId))
      .finally(() => setIsOpening(false));
  }, [userId, isOpening]);
  return isOpening ? <Waiting label="Loading..." fullScreen /> : children;
}

/** Whether someone signed out here with steps unsent. */
function useHasLeftSteps(userId: string): boolean {
  const [has, setHas] = useState(false);
  useEffect(() => {
    if (deviceUse() !== null)
      void loadSession().then(async ({ people }) => setHas(await (await people()).hasUnsentSteps(userId)));
  }, [userId]);
  return has;
}

/**
 * Keeps the app on the device, and opens it for someone who is limited to vessels or has steps on it. On a shared device
 * it asks for a PIN.
 */
export function KeepsVessels({ children }: { children: ReactNode }): ReactNode {
  const profile = useProfile();
  const isOpen = useDeviceStatus() !== undefined;
  const isAboard =
    isLimitedToVessels(profile) && profile.vesselAssetIds.length <= MAX_KEPT_VESSELS && holds(profile, 'vessel.read');
  const hasLeftSteps = useHasLeftSteps(profile.id);
  const isDue = !isOpen && (isAboard || hasLeftSteps);
  const needsPin = isDue && deviceUse() === 'shared';

  const { pathname } = useLocation();
  useEffect(changeToNewRelease, [pathname]);
  useEffect(() => {
    async function begin(): Promise<void> {
      const canKeep = await keepAppOnDevice();
      if (canKeep && isDue && !needsPin && store.getState().session) await (await loadSession()).enrol(profile);
    }
    // With no link it fails, and the pages work as they do on any other device until it succeeds.
    const attempt = (): void => void begin().catch(() => undefined);
    const first = setTimeout(attempt, isDue ? 0 : 3000);
    const again = isDue ? setInterval(attempt, TRY_AGAIN_MS) : undefined;
    return () => {
      clearTimeout(first);
      clearInterval(again);
    };
  }, [profile, isDue, needsPin]);

  return needsPin ? (
    <Suspense fallback={<Waiting label="Loading..." fullScreen />}>
      <ChoosePinPage />
    </Suspense>
  ) : (
    children
  );
}
