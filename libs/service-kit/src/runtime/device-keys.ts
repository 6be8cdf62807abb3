import { timingSafeEqual } from 'node:crypto';
import type { DeviceKeys } from '@fairlead/contracts';
import type { Keys } from './keys';

/** They follow from the installation's secret, so none is stored, and a forgotten PIN loses nothing. */
export function deviceKeysOf(keys: Keys, deviceId: string, userId: string): DeviceKeys {
  return {
    outbox: keys.digest('device-outbox', deviceId),
    personal: keys.digest('device-personal', `${deviceId} ${userId}`),
    signing: keys.digest('device-signing', `${deviceId} ${userId}`),
  };
}

/** Compares two secrets in a time that does not tell where they differ. */
export function isSameSecret(given: string, expected: string): boolean {
  const [left, right] = [Buffer.from(given), Buffer.from(expected)];
  return left.length === right.length && timingSafeEqual(left, right);
}
