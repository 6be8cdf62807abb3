import { aboardDevices, type Output } from '@fairlead/contracts';
import type { Environment } from '../environment';
import type { DeviceStorage } from '../storage/storage';

/** It needs no key and no session, so a device that is locked or signed out still learns that it is cut off. */
export async function checkIn(
  storage: DeviceStorage,
  { shore, clock }: Pick<Environment, 'shore' | 'clock'>,
  synchronised = false,
): Promise<(Output<typeof aboardDevices.checkIn> & { tookMs: number }) | undefined> {
  const device = await storage.get('device', 'credential');
  if (!device) return undefined;
  const states = (await storage.getAll('steps')).map(({ state }) => state);
  const [waiting = 0, refused = 0] = ['waiting', 'refused'].map(
    (wanted) => states.filter((state) => state === wanted).length,
  );

  const start = performance.now();
  const answer = await shore.call(aboardDevices.checkIn, { device, waiting, refused, synchronised });
  clock.hear(answer.now);
  return { ...answer, tookMs: performance.now() - start };
}
