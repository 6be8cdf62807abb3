import { randomBytes } from 'node:crypto';
import { type Keys, select } from '@fairlead/service-kit';
import { Any, type EntityManager } from 'typeorm';
import { DeviceEntity } from './device.entity';

/** What ingest needs to know of the device behind a token. */
export interface Sender {
  id: string;
  tokenDigest: string;
  ownVessel: string | null;
}

export function digestOf(keys: Keys, token: string): string {
  return keys.digest('device-token', token);
}

/** Returns the token, which is kept nowhere. Letters and digits alone pass through any shell and set-up form. */
export function issueToken(device: DeviceEntity, keys: Keys, token = randomBytes(16).toString('hex')): string {
  device.tokenDigest = digestOf(keys, token);
  return token;
}

/** The devices for which these tokens work now. */
export function sendersWith(db: EntityManager, digests: readonly string[]): Promise<Sender[]> {
  return select(db, DeviceEntity, { tokenDigest: Any(digests), active: true })
    .select('record.id', 'id')
    .addSelect('record.tokenDigest', 'tokenDigest')
    .addSelect('record.ownVessel', 'ownVessel')
    .getRawMany<Sender>();
}
